"""The card that says who sits at one of the club's tables, and how a person stands there."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.club.challenges import Standing
from game.club.ladder import MOST_GAMES
from game.club.queries import GameOutcome
from game.engine.setup import Regular
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GREEN_INK, INK, PAPER, RED_INK, RULED
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle
from game.ui.players import draw_regular
from game.ui.scenes.club import wording
from game.ui.scenes.people.pick import PickScene, RegularsOffer
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    PAPER_BODY,
    PAPER_LABEL,
    PAPER_NOTE,
    SMALL_BUTTON_TEXT,
)

_HEADING = TextStyle(30, RED_INK, DISPLAY_FACE)
_REGULAR_HEIGHT = 58


class TableCard:
    """One table on paper. `take_partner` is given the partner who is chosen for it."""

    def __init__(
        self,
        app: App,
        standing: Standing,
        table: int,
        partner: Regular | None,
        take_partner: Callable[[Regular], None],
    ) -> None:
        self._app, self._words, self._standing, self._table = (
            app,
            app.profile.words,
            standing,
            table,
        )
        self._partner, self._take_partner = partner, take_partner

    def build(self, controls: Controls, rect: FRect) -> None:
        words, standing, ladder = self._words, self._standing, self._standing.ladder
        controls.picture(draw_large_paper, rect)
        heights = [40, *[_REGULAR_HEIGHT] * (ladder.rules.seats - 1), CONTROL_HEIGHT, FILL]
        heading, *lines, series, state = column(inset(rect, 14, 12), heights, gap=8)
        controls.label(words("ladder.table", table=self._table), _HEADING, heading, "center")
        for regular, line in zip(ladder.opponents_at(self._table), lines, strict=False):
            _add_regular(controls, line, regular, self._record_against(regular))
        if self._partner:
            self._add_partner(controls, lines[-1], self._partner)
        controls.picture(self._draw_series, series)
        if standing.in_progress and standing.in_progress.table == self._table:
            state.height -= CONTROL_HEIGHT  # for the button that gives it up
        controls.paragraph(self._state(), PAPER_BODY, state, "center")

    def in_words(self) -> list[str]:
        """Return the card as lines, for speech and the largest text."""
        words, opponents = self._words, self._standing.ladder.opponents_at(self._table)
        people = [f"{name_of(each)}: {self._record_against(each)}" for each in opponents]
        if self._partner:
            people.append(f"{name_of(self._partner)}: {words('ladder.your_partner')}")
        return [words("ladder.table", table=self._table), *people, self._state()]

    def _record_against(self, regular: Regular) -> str:
        won, played = self._standing.against(regular)
        return self._words("ladder.against" if played else "ladder.not_met", won=won, played=played)

    def _add_partner(self, controls: Controls, rect: FRect, partner: Regular) -> None:
        app, words = self._app, self._words
        controls.picture(Canvas.rule, rect.left, rect.top - 4, rect.width, RULED)
        line, button = row(rect, [FILL, 112], gap=2)
        _add_regular(controls, line, partner, words("ladder.your_partner"))
        if self._standing.may_challenge(self._table):
            free = self._standing.ladder.partners_at(self._table)
            pick = PickScene(
                app,
                words("regulars.partner"),
                None,
                RegularsOffer(free, self._take_partner, partner),
            )
            place = centred(button, height=CONTROL_HEIGHT)
            controls.name(place, words("regulars.partner"))
            controls.button(
                words("ladder.change_partner"),
                place,
                partial(app.push, pick),
                size=SMALL_BUTTON_TEXT,
            )

    def _draw_series(self, canvas: Canvas, rect: FRect) -> None:
        """Draw a mark for each game of the live challenge here: won, lost, or still to play."""
        challenge, outcomes = self._standing.in_progress, []
        if challenge and challenge.table == self._table:
            counted = (GameOutcome.WON, GameOutcome.LOST)
            outcomes = [game.outcome for game in challenge.games if game.outcome in counted]
        for number, place in enumerate(row(rect, MOST_GAMES, gap=6)):
            outcome = outcomes[number] if number < len(outcomes) else None
            fill = GREEN_INK if outcome == GameOutcome.WON else RED_INK if outcome else PAPER
            label = self._words(f"ladder.game_{outcome or 'to_play'}", number=number + 1)
            canvas.box(place, fill, 8, None if outcome else INK)
            canvas.label(
                label,
                PAPER_LABEL._replace(size=14, colour=PAPER if outcome else INK),
                place,
                "center",
            )

    def _state(self) -> str:
        words, standing, table = self._words, self._standing, self._table
        challenge = standing.in_progress
        if challenge and challenge.table != table:
            return words("ladder.elsewhere", table=challenge.table)
        if challenge and challenge.unfinished and not standing.unfinished:
            return words("ladder.save_gone")
        rule = words("ladder.rule", count=standing.ladder.wins_needed)
        if challenge:
            return wording.state_of_challenge(words, standing.ladder, challenge)
        if not standing.may_challenge(table):
            return words("ladder.win_first", table=table - 1)
        if standing.has_beaten(table):
            return words("ladder.champion" if table == standing.ladder.top else "ladder.again")
        return f"{words('ladder.earned')}\n{rule}" if table > standing.highest_won + 1 else rule


def _add_regular(controls: Controls, rect: FRect, regular: Regular, note: str) -> None:
    face, text = row(rect, [rect.height, FILL])
    name, below = column(text, 2, gap=0)
    controls.picture(draw_regular, regular, face)
    controls.label(name_of(regular), PAPER_LABEL._replace(size=20), name)
    controls.label(note, PAPER_NOTE, below)
