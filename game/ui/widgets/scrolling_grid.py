"""Rows of cells that scroll."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import TypeVar

from pygame import FRect

from game.ui.widgets.boxes import FILL, grid, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.theme import GAP, SCROLL_BAR_WIDTH

T = TypeVar("T")


class ScrollingGrid:
    """Cells for any number of items, of which as many rows show as there is room for."""

    def __init__(self) -> None:
        self._position = ListPosition(1)

    def cells(
        self, controls: Controls, rect: FRect, items: Sequence[T], columns: int, height: float
    ) -> Iterator[tuple[T, FRect]]:
        """Adds the scroll bar if one is needed, and gives the items in sight their places."""
        position, rows = self._position, ceil(len(items) / columns)
        position.shown = max(1, int((rect.height + GAP) // (height + GAP)))
        area, bar = row(rect, [FILL, SCROLL_BAR_WIDTH])
        controls.scroll_bar(bar, position, rows)
        places = grid(area if rows > position.shown else rect, columns, [height] * position.shown)
        return zip(items[position.first * columns :], places, strict=False)
