"""A person's ladder: its tables from the top one down, and beside them the one that is chosen."""

from functools import partial

from pygame import FRect

from game.club.challenges import Standing
from game.engine.setup import Regular
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WELL
from game.ui.players import draw_regular
from game.ui.scenes.club import wording
from game.ui.scenes.club.regular_card import draw_card
from game.ui.scenes.common.dialogs import ConfirmScene
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.common.page import Footer
from game.ui.scenes.setup.pick_regular import PickRegularScene
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_WIDTH, MESSAGE, NOTE

_LIST_WIDTH, _FACE, _CARD_HEIGHT, _RULE_HEIGHT, _CHANGE_WIDTH = 430, 54, 96, 58, 220


class LadderScene(IndexedPage):
    """It opens at the table that the person has reached. Any other can be looked at."""

    def __init__(self, app: App, person: Person, game: str) -> None:
        super().__init__(app)
        self._person, self._game = person, game
        self._table: int | None = None
        self._partner: Regular | None = None

    def build(self, controls: Controls, canvas: Canvas) -> None:
        standing = self.read(self.app.profile.challenges.standing, self._person, self._game)
        body, footer = self.add_frame(controls, canvas, self.words(f"ladder.{self._game}"))
        if standing:
            table = self._table or standing.next_table
            tables, chosen = row(body, [_LIST_WIDTH, FILL], gap=24)
            self._add_tables(controls, tables, standing, table)
            self._add_chosen(controls, chosen, standing, table)
            # While the saves are being read, a challenge may be missing.
            if not self.add_progress(controls, footer.middle):
                self._add_actions(controls, footer, standing, table)
        footer.add_left(self.words("setup.back"), self.back)

    def _add_tables(self, controls: Controls, rect: FRect, standing: Standing, chosen: int) -> None:
        ladder = standing.ladder
        for table, line in zip(range(ladder.top, 0, -1), column(rect, ladder.top, 8), strict=True):
            opponents = ladder.opponents_at(table)
            *faces, button = row(line, [*[_FACE] * len(opponents), FILL], gap=6)
            for regular, face in zip(opponents, faces, strict=True):
                controls.picture(draw_regular, regular, face)
            label = self.words("ladder.top" if table == ladder.top else "ladder.table", table=table)
            look = ButtonStyle.CHOSEN if table == chosen else ButtonStyle.PLAIN
            note = self.words(_standing_key(standing, table))
            controls.button(label, button, partial(self._choose, table), look, 20, note)

    def _add_chosen(self, controls: Controls, rect: FRect, standing: Standing, table: int) -> None:
        words, opponents = self.words, standing.ladder.opponents_at(table)
        partner = standing.partner_at(table, self._partner)
        controls.picture(Canvas.panel, rect, WELL, 12)
        heights = [*[_CARD_HEIGHT] * (standing.ladder.rules.seats - 1), _RULE_HEIGHT, FILL]
        *cards, rule, state = column(inset(rect, 20, 16), heights, gap=6)
        for regular, card in zip(opponents, cards, strict=False):
            won, played = standing.against(regular)
            aside = words("ladder.against" if played else "ladder.not_met", won=won, played=played)
            controls.picture(draw_card, regular, card, words(f"player.{regular}_note"), aside)
        if partner:
            self._add_partner(controls, cards[-1], standing, table, partner)
        needed = words("ladder.rule", count=standing.ladder.wins_needed)
        controls.paragraph(needed, NOTE, rule, "center")
        controls.paragraph(self._state(standing, table), MESSAGE, state, "center")

    def _add_partner(
        self, controls: Controls, rect: FRect, standing: Standing, table: int, partner: Regular
    ) -> None:
        app, words = self.app, self.words
        card, button = row(rect, [FILL, _CHANGE_WIDTH])
        controls.picture(draw_card, partner, card, words("ladder.your_partner"), "")
        if standing.may_challenge(table):
            setup = standing.ladder.setup_at(table, self._person.seat, partner)
            _, seat = setup.rules.team_of(0)
            ask = partial(app.push, PickRegularScene(app, setup, seat, self._take_partner))
            place = button.move_to(top=button.top + 8, height=52)
            controls.button(words("ladder.change_partner"), place, ask)

    def _state(self, standing: Standing, table: int) -> str:
        words, challenge = self.words, standing.in_progress
        if challenge and challenge.table != table:
            return words("ladder.elsewhere", table=challenge.table)
        if challenge and challenge.unfinished and not standing.unfinished:
            return words("ladder.save_gone")
        if challenge:
            return wording.state_of_challenge(words, standing.ladder, challenge)
        if not standing.may_challenge(table):
            return words("ladder.win_first", table=table - 1)
        if table == standing.highest_won == standing.ladder.top:
            return words("ladder.champion")
        return words("ladder.again") if table <= standing.highest_won else ""

    def _add_actions(
        self, controls: Controls, footer: Footer, standing: Standing, table: int
    ) -> None:
        words, challenge = self.words, standing.in_progress
        play = partial(self._play, standing, table)
        if standing.may_challenge(table):
            footer.add_right(words("ladder.challenge"), play)
        elif challenge and challenge.table == table:
            give_up = partial(self._ask_to_give_up, standing)
            controls.button(words("ladder.give_up"), centred(footer.middle, BUTTON_WIDTH), give_up)
            if standing.unfinished:
                resume = partial(self.app.navigator.resume, standing.unfinished)
                footer.add_right(words("menu.continue"), resume)
            elif not challenge.unfinished:
                footer.add_right(words("ladder.next_game"), play)

    def _choose(self, table: int) -> None:
        self._table = table

    def _take_partner(self, partner: Regular) -> None:
        self._partner = partner

    def _play(self, standing: Standing, table: int) -> None:
        challenges = self.app.profile.challenges
        self.app.navigator.open_game(challenges.play(standing, table, self._partner))

    def _ask_to_give_up(self, standing: Standing) -> None:
        words, profile = self.words, self.app.profile
        give_up = partial(profile.disk.ask, partial(profile.challenges.give_up, standing))
        self.app.push(
            ConfirmScene(self.app, words("ladder.sure"), words("ladder.give_up"), give_up)
        )


def _standing_key(standing: Standing, table: int) -> str:
    if standing.in_progress and standing.in_progress.table == table:
        return "ladder.in_progress"
    if table <= standing.highest_won:
        return "ladder.beaten"
    return "ladder.open" if table == standing.highest_won + 1 else "ladder.not_yet"
