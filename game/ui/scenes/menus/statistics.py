"""Each person's results, on a sheet with a column for each game."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.engine.setup import HUMAN, Level
from game.engine.variants import GAMES
from game.profile.statistics import Person, Totals
from game.text.names import LONGEST_NAME, shorten
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle, drawable
from game.ui.scenes.menus.page import LEFT, TOP, ListPage
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_paper

_NOTHING = "–"


class StatisticsScene(ListPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, per_page=8)
        self._people: list[Person] = []
        self._shown: Person | None = None

    def build(self, controls: Controls, canvas: Canvas) -> None:
        if not self._people:
            self._people = self.app.profile.saved_games.people()
            self._shown = next(iter(self._people), None)
        for place, person in enumerate(self._pager.page(self._people)):
            rect = canvas.on_page(LEFT, TOP + 60 * place, 280, 52)
            look = ButtonStyle.CHOSEN if person is self._shown else ButtonStyle.PLAIN
            controls.button(self._name(person), rect, partial(self._show, person), look)
        self._pager.add_buttons(canvas.on_page(LEFT, 616, 280, 48))
        self.add_done(canvas)

    def covered(self) -> None:
        self._people = []  # a damaged record may be put right meanwhile

    def draw(self, canvas: Canvas) -> None:
        words, at = self.words, canvas.on_page
        self.draw_page(canvas, words("menu.statistics"))
        if not self._shown:
            canvas.paragraph(words("stats.none"), TextStyle(21), at(290, 260, 700, 160), "center")
            return
        sheet = at(380, TOP, 830, 478)
        draw_paper(canvas, sheet)
        heading = (self._name(self._shown), *(words(f"game.{game}") for game in GAMES))
        self._write(canvas, sheet, 0, heading, TextStyle(21, RED_INK, "Bold"))
        columns = [dict(self._lines(self._shown.figures[game])) for game in GAMES]
        for line, label in enumerate(columns[0], 1):
            cells = (label, *(column[label] for column in columns))
            self._write(canvas, sheet, line, cells, TextStyle(19, INK))
        canvas.paragraph(
            words("stats.note"), TextStyle(16, FADED), at(380, 606, 530, 68), "midleft"
        )

    def _lines(self, figures: Totals) -> Iterator[tuple[str, str]]:
        words = self.words

        def share(won: int, played: int) -> str:
            return words("stats.of", won=won, played=played) if played else _NOTHING

        yield words("stats.games"), share(figures.games_won, figures.games)
        yield words("stats.assisted"), share(figures.assisted_won, figures.assisted)
        yield words("stats.hands"), share(figures.hands_won, figures.hands)
        yield words("stats.capicuas"), str(figures.capicuas or _NOTHING)
        yield words("stats.pollonas_given"), str(figures.pollonas_given or _NOTHING)
        yield words("stats.pollonas_taken"), str(figures.pollonas_taken or _NOTHING)
        for level in Level:
            label = words("stats.against", level=words(f"player.{level}"))
            yield label, share(figures.beat[level], figures.met[level])
        yield words("stats.against_people"), share(figures.beat[HUMAN], figures.met[HUMAN])

    def _write(
        self, canvas: Canvas, sheet: FRect, line: int, cells: tuple[str, ...], style: TextStyle
    ) -> None:
        y = sheet.top + 30 + 38.5 * line
        if line:
            canvas.rule(sheet.left + 16, y - 19, sheet.width - 32, INK if line == 1 else RULED)
        canvas.text(cells[0], style, (sheet.left + 28, y), "midleft", 380)
        for column, cell in enumerate(cells[1:]):
            canvas.text(cell, style, (sheet.left + 510 + 205 * column, y), width=195)

    def _name(self, person: Person) -> str:
        if not person.name:
            return self.words("seat.you")
        return shorten(drawable(person.name).strip(), LONGEST_NAME) or self.words("stats.nameless")

    def _show(self, person: Person) -> None:
        self._shown = person
        self.app.rebuild()
