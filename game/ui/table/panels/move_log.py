"""The side panel that lists every turn of the hand."""

from dataclasses import dataclass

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
_HEAD, _FOOT = 42, 50  # for the title and the buttons
_PADDING, _TURNS_A_SCROLL = 4, 4

_Line = tuple[int, str]  # the seat that it is about, and its words


@dataclass(frozen=True, slots=True)
class MoveLog:
    """The log, from `first_line` on or, with None, following the latest turn."""

    first_line: int | None = None

    def scrolled(
        self, way: int, canvas: Canvas, paper: FRect, words: Translator, position: Position
    ) -> "MoveLog":
        last_page = _last_page(canvas, paper, _lines(canvas, words, position))
        first = max(0, self._first(last_page) + way * _TURNS_A_SCROLL)
        return MoveLog(first if first < last_page else None)

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        paper, words = snapshot.regions.panel, snapshot.words
        draw_paper(canvas, paper)
        at = (paper.centerx, paper.top + 22)
        canvas.text(words("table.log_title"), TextStyle(18, INK, "Bold"), at, width=paper.width)
        if not snapshot.dealt:
            return
        lines, room = _lines(canvas, words, snapshot.view.position), _room(paper)
        y = room.top
        for seat, text in lines[self._first(_last_page(canvas, paper, lines)) :]:
            height = _height(canvas, paper, text)
            if y + height > room.bottom:
                break
            canvas.rule(paper.left + 8, y, paper.width - 16, RULED)
            dot = (paper.left + 16, y + canvas.line_height(_STYLE) / 2 + 3)
            canvas.disc(dot, 5, snapshot.colour(seat), INK)
            canvas.paragraph(text, _STYLE, room.move_to(top=y + 1))
            y += height

    def _first(self, last_page: int) -> int:
        return last_page if self.first_line is None else min(self.first_line, last_page)


def _lines(canvas: Canvas, words: Translator, position: Position) -> list[_Line]:
    detailed = canvas.preferences.memory == "on"
    return narration.hand_so_far(words, position, passes=detailed, ends=detailed)


def _room(paper: FRect) -> FRect:
    return FRect(paper.left + 28, paper.top + _HEAD, paper.width - 34, paper.height - _HEAD - _FOOT)


def _height(canvas: Canvas, paper: FRect, text: str) -> float:
    return canvas.paragraph_height(text, _STYLE, _room(paper)) + _PADDING


def _last_page(canvas: Canvas, paper: FRect, lines: list[_Line]) -> int:
    """Return the first line that shows when the latest turn is at the bottom."""
    room = _room(paper).height
    for first in reversed(range(len(lines))):
        room -= _height(canvas, paper, lines[first][1])
        if room < 0:
            return first + 1
    return 0
