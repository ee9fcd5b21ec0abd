"""The side panel that lists every turn of the hand."""

import textwrap
from dataclasses import dataclass
from itertools import dropwhile
from typing import NamedTuple

from pygame import FRect

from game.engine.position import Position
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper

_STYLE = TextStyle(15, INK)
_HEAD, _FOOT = 44, 52  # for the title and the buttons
_ROWS_A_SCROLL = 8


class _Row(NamedTuple):
    text: str
    seat: int | None = None  # None where a long line goes on


@dataclass(frozen=True, slots=True)
class MoveLog:
    """The log, from `first_row` on or, with None, following the latest turn."""

    first_row: int | None = None

    def scrolled(
        self, way: int, canvas: Canvas, paper: FRect, words: Translator, position: Position
    ) -> "MoveLog":
        last_page = _last_page(canvas, paper, _rows(canvas, paper, words, position))
        first = max(0, self._first(last_page) + way * _ROWS_A_SCROLL)
        return MoveLog(first if first < last_page else None)

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        paper, words = snapshot.regions.panel, snapshot.words
        draw_paper(canvas, paper)
        at = (paper.centerx, paper.top + 22)
        canvas.text(words("table.log_title"), TextStyle(18, INK, "Bold"), at, width=paper.width)
        if not snapshot.dealt:
            return
        rows = _rows(canvas, paper, words, snapshot.view.position)
        first, pitch = self._first(_last_page(canvas, paper, rows)), _pitch(canvas)
        page = rows[first : first + _rows_a_page(canvas, paper)]
        for place, (text, seat) in enumerate(dropwhile(lambda row: row.seat is None, page)):
            y = paper.top + _HEAD + pitch * (place + 0.5)
            if seat is not None:
                canvas.rule(paper.left + 8, y - pitch / 2, paper.width - 16, RULED)
                canvas.disc((paper.left + 16, y + 1), 5, snapshot.colour(seat), INK)
            canvas.text(text, _STYLE, (paper.left + 28, y), "midleft", _text_width(paper))

    def _first(self, last_page: int) -> int:
        return last_page if self.first_row is None else min(self.first_row, last_page)


def _rows(canvas: Canvas, paper: FRect, words: Translator, position: Position) -> list[_Row]:
    rows = []
    for seat, line in narration.hand_so_far(words, position):
        letters = int(len(line) * _text_width(paper) / canvas.text_width(line, _STYLE))
        first, *rest = textwrap.wrap(line, letters + 1)
        rows += [_Row(first, seat), *map(_Row, rest)]
    return rows


def _text_width(paper: FRect) -> float:
    return paper.width - 34


def _pitch(canvas: Canvas) -> float:
    return 22 * canvas.as_preferred(_STYLE).boost


def _rows_a_page(canvas: Canvas, paper: FRect) -> int:
    return int((paper.height - _HEAD - _FOOT) // _pitch(canvas))


def _last_page(canvas: Canvas, paper: FRect, rows: list[_Row]) -> int:
    """The first row that shows when the latest turn is at the bottom."""
    return max(0, len(rows) - _rows_a_page(canvas, paper))
