"""The score pad at full size, as the dialogs show it."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.engine.view import View
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.table.layers.score_pad import draw_pad, heading_style, lines_on_pad
from game.ui.widgets.boxes import FILL, centred, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.theme import SCROLL_BAR_WIDTH

_TEXT_SIZE, _NARROWEST = 23, 580
_MARGINS, _PADDING = 124, 16  # the most that the sheet's edges take, and the room beside a name


class ScoreSheet:
    """Every hand, under whole names. Scrolled back, it shows the score as it stood then."""

    def __init__(self, words: Translator, view: View, tally: Sequence[int] = ()) -> None:
        self._words, self._view, self._tally = words, view, tally
        self._position = ListPosition(1, first=len(view.results))
        self._names = _whole_names(words, view)

    def width(self, canvas: Canvas) -> float:
        """The room that it needs to have each name on one line."""
        style = heading_style(_TEXT_SIZE)
        names = [name for side in self._names for name in side.splitlines()]
        column = max(canvas.text_width(name, style) for name in names) + _PADDING
        return max(_NARROWEST, _MARGINS + len(self._names) * column) + 2 * (SCROLL_BAR_WIDTH + 10)

    def build(self, controls: Controls, canvas: Canvas, rect: FRect) -> None:
        view, position = self._view, self._position
        area = centred(rect, min(rect.width, self.width(canvas)))
        _, sheet, bar = row(area, [SCROLL_BAR_WIDTH, FILL, SCROLL_BAR_WIDTH])
        name_lines = self._name_lines(canvas, sheet)
        total_lines = 2 if any(self._tally) else 1
        room = lines_on_pad(sheet, _TEXT_SIZE) - name_lines - total_lines
        # Once it scrolls, the first line has the points carried.
        position.shown = room if len(view.results) <= room else room - 1
        controls.scroll_bar(bar, position, len(view.results))
        so_far = view.results[: position.first + position.shown]
        controls.picture(
            draw_pad,
            sheet,
            self._words,
            view.rules,
            so_far,
            _TEXT_SIZE,
            self._tally,
            self._names,
            name_lines,
        )

    def _name_lines(self, canvas: Canvas, sheet: FRect) -> int:
        style, column = heading_style(_TEXT_SIZE), (sheet.width - _MARGINS) / len(self._names)
        tallest = max(wrapped_height(canvas, name, style, column - 8) for name in self._names)
        return ceil(tallest / (_TEXT_SIZE * 1.5))


def _whole_names(words: Translator, view: View) -> list[str]:
    """The heading of each side: Us and Them, or else its players' names, one to a line."""
    if words.you is not None and view.rules.has_partners:
        return narration.side_names(words, view.rules)
    return ["\n".join(words.full_names[seat] for seat in side) for side in view.rules.sides]
