"""What scenes tell the widgets to show. Unlike the widgets, these don't need pygame_gui loaded."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from pygame import FRect

from game.ui.paint.canvas import Canvas

T = TypeVar("T")


class MenuOption(NamedTuple):
    """One of the values that a drop-down or a row of buttons offers."""

    label: str
    chosen: bool
    choose: Callable[[], object]
    note: str = ""  # shown beside the label in a drop-down


def chosen_index(options: Sequence[MenuOption]) -> int | None:
    return next((index for index, option in enumerate(options) if option.chosen), None)


@dataclass(slots=True, eq=False)
class ListPosition:
    """How far a list is scrolled, and which row is selected. A scene keeps it across resizes."""

    shown: int  # how many rows are in sight at once
    first: int = 0
    selected: int = 0

    def visible(self, count: int) -> range:
        """The rows in sight, of a list of `count`."""
        return range(self.first, min(count, self.first + self.shown))

    def clamp(self, count: int) -> None:
        """Stay within a list of `count` rows. Scrolling may take the selected one out of sight."""
        self.first = max(0, min(self.first, count - self.shown))
        self.selected = max(0, min(self.selected, count - 1))

    def select(self, index: int) -> None:
        """Scroll no further than it takes to show that row."""
        self.selected = index
        self.first = min(index, max(self.first, index - self.shown + 1))


@dataclass(frozen=True, slots=True)
class RowsInSight(Generic[T]):
    """The items of a list that is too long to read whole: its length, and those in sight."""

    length: int
    by_index: Mapping[int, T]

    def __len__(self) -> int:
        return self.length

    def __getitem__(self, index: int) -> T:
        return self.by_index[index]


@dataclass(frozen=True, slots=True)
class ListRows(Generic[T]):
    """The items of a list, and how to draw and open one. Only those in sight are ever drawn."""

    items: Sequence[T] | RowsInSight[T]
    draw: Callable[[Canvas, FRect, T], None]
    open: Callable[[T], None] | None = None  # on Enter or a double click
    open_on_click: bool = False  # on a single click instead of a double one
