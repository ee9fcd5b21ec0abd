"""The club: a room of tables with their regulars at them, and the deal of the day."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.club.challenges import Standing
from game.club.ladder import LADDERS
from game.engine.setup import Regular
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas, Written
from game.ui.paint.club_hall import ClubTable, TableLight, draw_hall
from game.ui.paint.colours import COFFEE, CREAM, GOLD, MIST, NIGHT, RIM, veiled
from game.ui.paint.portraits import Expression
from game.ui.paint.zone_marks import draw_padlock
from game.ui.players import draw_figure
from game.ui.reading.telling import Telling
from game.ui.scenes.club import wording
from game.ui.scenes.club.daily import DailyScene
from game.ui.scenes.club.table_card import TableCard
from game.ui.scenes.common.dialogs import confirm
from game.ui.scenes.common.game_tabs import GAME_TABS_HEIGHT, add_game_tabs
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.common.page import Footer
from game.ui.widgets.boxes import FILL, centred, column, grid, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import CONTROL_HEIGHT, LABEL

_CARD_WIDTH, _CAPTION_HEIGHT, _ROWS = 340, 34, 2
_MOODS = {
    TableLight.BEATEN: Expression.CALM,
    TableLight.OPEN: Expression.LAUGHING,
    TableLight.NOT_YET: Expression.THINKING,
}


class ClubScene(IndexedPage):
    """It opens at the table that the person has reached. Any other can be looked at."""

    def __init__(self, app: App, person: Person, game: str) -> None:
        super().__init__(app)
        self._person, self._game = person, game
        self._table: int | None = None
        self._partner: Regular | None = None
        self._card: TableCard | None = None

    def draw(self, canvas: Canvas) -> None:
        draw_hall(canvas)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, profile = self.words, self.app.profile
        standing = self.read(profile.challenges.standing, self._person, self._game)
        body, footer = self.add_frame(controls, canvas, words("club.title"))
        room, card = row(body, [FILL, _CARD_WIDTH], gap=16)
        tabs, tables = column(room, [GAME_TABS_HEIGHT, FILL], gap=22)
        controls.picture(Canvas.panel, room.inflate(16, 12), veiled(NIGHT, 0.85), 16)
        add_game_tabs(controls, tabs, words, LADDERS, self._game, self._choose_game)
        if standing and standing.ladder.rules.game == self._game:
            table = self._table or standing.next_table
            self._add_tables(controls, tables, standing, table)
            partner = standing.partner_at(table, self._partner)
            self._card = TableCard(self.app, standing, table, partner, self._take_partner)
            self._card.build(controls, card)
            # While the saves are being read, a challenge or today's attempt may be missing.
            if not self.add_progress(controls, footer.middle):
                self._add_actions(controls, footer, card, standing, table)
        footer.add_left(words("setup.back"), self.back)

    def tell(self, loose: Sequence[Written]) -> Telling:
        lines = (self.words("club.title"), *(self._card.in_words() if self._card else ()))
        return Telling(lines, lines)

    def _add_tables(self, controls: Controls, rect: FRect, standing: Standing, chosen: int) -> None:
        ladder = standing.ladder
        for number, cell in enumerate(
            grid(rect, -(-ladder.top // _ROWS), _ROWS, (8, 12))[: ladder.top], 1
        ):
            picture, _ = column(cell, [FILL, _CAPTION_HEIGHT], gap=0)
            light, regulars = _light_of(standing, number), ladder.opponents_at(number)
            table = ClubTable(picture, len(regulars), light, top=number == ladder.top)
            caption = FRect(0, 0, 230, _CAPTION_HEIGHT).move_to(midtop=table.rect.midbottom)
            label = self.words(
                "ladder.top" if number == ladder.top else "ladder.table", table=number
            )
            controls.picture(
                table.draw, partial(_draw_regulars, regulars, table.seats, _MOODS[light])
            )
            controls.picture(_draw_caption, label, caption, light, chosen=number == chosen)
            choose = partial(self._choose_table, number)
            state = self.words(f"ladder.is_{light.name.lower()}")  # the picture shows it
            place = table.rect.union(caption)
            controls.button(label, place, choose, ButtonStyle.UNSEEN, note=state)

    def _add_actions(
        self, controls: Controls, footer: Footer, card: FRect, standing: Standing, table: int
    ) -> None:
        app, words, challenge = self.app, self.words, standing.in_progress
        daily = footer.middle.move_to(width=card.left - 16 - footer.middle.left).inflate(0, 6)
        give_up = centred(card, 140).move_to(height=CONTROL_HEIGHT, bottom=card.bottom - 12)
        today = app.profile.daily.today()
        result = self.read(app.profile.daily.result, self._person, today)
        note = wording.state_of_day(words, result) if result else ""
        controls.button(
            words("daily.title"),
            daily,
            lambda: app.push(DailyScene(app, self._person, today)),
            note=note,
        )
        play = partial(self._play, standing, table)
        if standing.may_challenge(table):
            footer.add_right(words("ladder.challenge"), play)
        elif challenge and challenge.table == table:
            ask = partial(self._ask_to_give_up, standing)
            controls.button(words("ladder.give_up"), give_up, ask)
            if standing.unfinished:
                footer.add_right(
                    words("menu.continue"), partial(app.navigator.resume, standing.unfinished)
                )
            elif not challenge.unfinished:
                footer.add_right(words("ladder.next_game"), play)

    def _choose_game(self, game: str) -> None:
        self._game, self._table = game, None

    def _choose_table(self, table: int) -> None:
        self._table = table

    def _take_partner(self, partner: Regular) -> None:
        self._partner = partner

    def _play(self, standing: Standing, table: int) -> None:
        game = self.app.profile.challenges.play(standing, table, self._partner)
        self.app.navigator.open_game(game)

    def _ask_to_give_up(self, standing: Standing) -> None:
        words, profile = self.words, self.app.profile
        give_up = partial(profile.disk.ask, partial(profile.challenges.give_up, standing))
        confirm(self.app, words("ladder.sure"), words("ladder.give_up"), give_up)


def _light_of(standing: Standing, table: int) -> TableLight:
    if standing.in_progress and standing.in_progress.table == table:
        return TableLight.OPEN
    if standing.has_beaten(table):
        return TableLight.BEATEN
    return TableLight.OPEN if table <= standing.highest_open else TableLight.NOT_YET


def _draw_regulars(
    regulars: Sequence[Regular], seats: Sequence[FRect], mood: Expression, canvas: Canvas
) -> None:
    for regular, seat in zip(regulars, seats, strict=True):
        draw_figure(canvas, regular, seat, mood)


def _draw_caption(
    canvas: Canvas, label: str, rect: FRect, light: TableLight, *, chosen: bool
) -> None:
    ink = COFFEE if chosen else MIST if light is TableLight.NOT_YET else CREAM
    style = LABEL._replace(colour=ink)
    plate = centred(rect, canvas.text_width(label, style) + 32, rect.height - 2)
    canvas.box(plate, CREAM if chosen else NIGHT, 16, GOLD if chosen else RIM)
    canvas.label(label, style, plate, "center")
    if light is TableLight.NOT_YET:
        lock = (plate.left - 14, plate.centery)
        canvas.disc(lock, 16, NIGHT, RIM)
        draw_padlock(canvas, lock, 20, MIST, 0)
