"""Ways to choose one of several options: tabs, and a named choice with its explanation."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition, MenuOption
from game.ui.widgets.reflow import reflow
from game.ui.widgets.theme import (
    BUTTON_HEIGHT,
    CONTROL_HEIGHT,
    GAP,
    LABEL,
    LINE,
    NOTE,
    SMALL_BUTTON_TEXT,
)

T = TypeVar("T")

CHOICE_HEIGHT = CONTROL_HEIGHT + 2 * LINE + 6
_WIDE_CHOICE_HEIGHT = CONTROL_HEIGHT + LINE + 6  # with its name beside the control
_WIDE, _NAME_WIDTH = 900, 430
_MOST_BUTTONS = 3  # more than this in half a page are too crowded to read


def options_of(
    labels: Mapping[T, str], chosen: T, choose: Callable[[T], object]
) -> list[MenuOption]:
    """An option for each value in `labels`."""
    return [
        MenuOption(label, value == chosen, partial(choose, value))
        for value, label in labels.items()
    ]


def add_buttons(controls: Controls, rect: FRect, options: Sequence[MenuOption]) -> None:
    """A row of buttons with the chosen one lit, as for tabs."""
    for option, place in zip(options, row(rect, len(options), gap=6), strict=True):
        look = ButtonStyle.CHOSEN if option.chosen else ButtonStyle.PLAIN
        controls.button(option.label, place, option.choose, look, SMALL_BUTTON_TEXT)


def add_choice(controls: Controls, rect: FRect, options: Sequence[MenuOption]) -> None:
    """Buttons if the options are few and short, or else a drop-down."""
    room = rect.width / len(options) - 2 * GAP
    style = LABEL._replace(size=SMALL_BUTTON_TEXT)
    fit = all(controls.canvas.text_width(option.label, style) <= room for option in options)
    if fit and len(options) <= _MOST_BUTTONS:
        add_buttons(controls, rect, options)
    else:
        controls.drop_down(rect, options)


def add_captions(controls: Controls, rect: FRect, name: str, note: str) -> FRect:
    """Add a choice's name, and its explanation at the foot. Returns the place for its control.

    The name is above that place, or beside it if `rect` is the width of a page.
    """
    if rect.width < _WIDE:
        title, rest = column(rect, [LINE, FILL], gap=5)
        height = BUTTON_HEIGHT if rest.height > BUTTON_HEIGHT + LINE + GAP else CONTROL_HEIGHT
        control, below = column(rest, [height, FILL], gap=3)
    else:
        line, below = column(rect, [CONTROL_HEIGHT, FILL], gap=3)
        title, control = row(line, [_NAME_WIDTH, FILL])
    controls.label(name, LABEL._replace(size=20), title.move(0, -1))
    controls.label(note, NOTE, below.move_to(height=LINE))
    controls.name(control, name, note)
    return control


def choice_cells(
    controls: Controls, canvas: Canvas, rect: FRect, position: ListPosition, count: int
) -> dict[int, FRect]:
    """The places of those in sight of a page of `count` choices, by their index."""
    return reflow(controls, canvas, rect, position, count, _choice_height)


def _choice_height(width: float) -> float:
    return GAP + (CHOICE_HEIGHT if width < _WIDE else _WIDE_CHOICE_HEIGHT)
