"""Each person's results, on a sheet with a column for each game."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.engine.setup import HUMAN, Level
from game.engine.variants import GAMES
from game.people.roster import Person
from game.people.totals import Totals, TotalsByGame
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import shown_name
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.common.page import add_empty_message
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import GAP, LABEL, NOTE, PAPER_BODY, PAPER_HEADING

_NOTHING = "–"
_PEOPLE_SHOWN, _LIST_WIDTH = 8, 250


class StatisticsScene(IndexedPage):
    """A list of people, and the sheet of the one who is selected."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._position = ListPosition(_PEOPLE_SHOWN)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, people = self.words, self.read(self.app.profile.people.results)
        body, footer = self.add_frame(controls, canvas, words("menu.statistics"))
        indexing = self.add_progress(controls, footer.left_and_middle)
        if people:
            names, sheet = row(body, [_LIST_WIDTH, FILL], gap=20)
            controls.scroll_list(names, self._position, ListRows(people, self._draw_name))
            self._add_sheet(controls, canvas, sheet, *people[self._position.selected])
            if not indexing:
                controls.paragraph(words("stats.note"), NOTE, footer.left_and_middle, "midleft")
        elif people is not None and not indexing:
            add_empty_message(controls, body, words("stats.none"))
        footer.add_right(words("setup.done"), self.back)

    def _add_sheet(
        self, controls: Controls, canvas: Canvas, sheet: FRect, person: Person, totals: TotalsByGame
    ) -> None:
        controls.picture(draw_large_paper, sheet)
        columns = [dict(self._lines(totals[game])) for game in GAMES]
        heading, *lines = column(inset(sheet, 16, 10), 1 + len(columns[0]), gap=0)
        games = [self.words(f"game.{game}") for game in GAMES]
        width = max(canvas.text_width(label, PAPER_BODY) for label in columns[0]) + GAP
        _add_line(controls, heading, width, [shown_name(self.words, person), *games], PAPER_HEADING)
        for label, line in zip(columns[0], lines, strict=True):
            colour = INK if line is lines[0] else RULED
            controls.picture(Canvas.rule, line.left, line.top, line.width, colour)
            cells = [label, *(figures[label] for figures in columns)]
            _add_line(controls, line, width, cells, PAPER_BODY)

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
        for level in Level:  # the regulars have a sheet of their own, in the club
            label = words("stats.against", level=words(f"player.{level}"))
            yield label, share(figures.beat[level], figures.met[level])
        yield words("stats.against_people"), share(figures.beat[HUMAN], figures.met[HUMAN])

    def _draw_name(self, canvas: Canvas, rect: FRect, results: tuple[Person, TotalsByGame]) -> None:
        canvas.label(shown_name(self.words, results[0]), LABEL, rect)


def _add_line(
    controls: Controls, rect: FRect, label_width: float, texts: Sequence[str], style: TextStyle
) -> None:
    label, *cells = texts
    left, right = row(inset(rect, 10, 0), [label_width, FILL])
    controls.label(label, style, left)
    for cell, place in zip(cells, row(right, len(cells)), strict=True):
        controls.label(cell, style, place, "center")
