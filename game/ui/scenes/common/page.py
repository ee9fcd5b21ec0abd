"""The base class of the menus that fill the window."""

from collections.abc import Callable

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_WIDTH, LARGE_BUTTON_TEXT, MESSAGE, TITLE

_MARGIN = (70, 46)
_TITLE_HEIGHT, _FOOTER_HEIGHT, _GAP = 48, 56, 14
_WOOD = 28  # how much of the table shows around the felt


class Page(Scene):
    """A title, a body and a footer, on the felt."""

    def update(self) -> None:
        self.app.navigator.show_notice()

    def draw(self, canvas: Canvas) -> None:
        canvas.table(inset(canvas.rect, _WOOD))

    def add_frame(self, controls: Controls, canvas: Canvas, title: str) -> tuple[FRect, "Footer"]:
        """Add the title. Returns the body and the footer."""
        heights = [_TITLE_HEIGHT, FILL, _FOOTER_HEIGHT]
        heading, body, footer = column(inset(canvas.page, *_MARGIN), heights, _GAP)
        controls.label(title, TITLE, heading, "center")
        return body, Footer(controls, footer)


class Footer:
    """The foot of a page: a lesser button on the left, room for a note, and the way onward."""

    def __init__(self, controls: Controls, rect: FRect) -> None:
        self._controls = controls
        self._left, self.middle, self._right = row(rect, [BUTTON_WIDTH + 40, FILL, 260], gap=20)
        self.left_and_middle = self._left.union(self.middle)

    def add_left(self, label: str, press: Callable[[], object]) -> None:
        self._controls.button(label, self._left, press)

    def add_right(
        self, label: str, press: Callable[[], object], look: ButtonStyle = ButtonStyle.MAIN
    ) -> None:
        self._controls.button(label, self._right, press, look, LARGE_BUTTON_TEXT)


def add_empty_message(controls: Controls, rect: FRect, message: str) -> None:
    """Say, in the middle of `rect`, why there is nothing to list there."""
    controls.paragraph(message, MESSAGE, centred(rect, min(rect.width, 700), 160), "center")
