"""Laying out cells whose text mustn't shrink: in two columns if they fit, or else in one."""

from collections.abc import Callable
from math import ceil

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.widgets.boxes import FILL, column, grid, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.theme import SCROLL_BAR_WIDTH, WIDE_GAP

_ENDLESS = 10_000
_LOOSEST = 1.25  # how much of the room to spare a cell may take, as a share of what it needs


def wrapped_height(canvas: Canvas, text: str, style: TextStyle, width: float) -> float:
    """The height of a paragraph of that width, at its full size."""
    return ceil(canvas.paragraph_height(text, style, FRect(0, 0, width, _ENDLESS))) + 1


def reflow(
    controls: Controls,
    canvas: Canvas,
    rect: FRect,
    position: ListPosition,
    count: int,
    height_at: Callable[[float], float],
) -> dict[int, FRect]:
    """The cells in sight, by their index. `height_at` gives the height that a width calls for.

    Large text is always in one column. That scrolls if it must, and `position` is how far.
    """
    rows = ceil(count / 2)
    height = height_at(row(rect, 2, WIDE_GAP)[0].width)
    if not canvas.large_text and rows * height <= rect.height:
        heights = [height * _LOOSEST] * rows
        return dict(
            zip(range(count), grid(rect, 2, heights, (WIDE_GAP, 0), by_column=True), strict=False)
        )
    cells, bar = row(rect, [FILL, SCROLL_BAR_WIDTH], gap=20)
    height = height_at(cells.width)
    position.shown = max(1, min(count, int(rect.height // height)))
    controls.scroll_bar(bar, position, count)
    places = column(cells, [height * _LOOSEST] * position.shown, gap=0)
    return dict(zip(position.visible(count), places, strict=True))
