"""The base class of the menus that fill the window."""

from collections.abc import Callable

from pygame import FRect

from game.ui.paint.art import draw_art, draw_backdrop, studio
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WALL
from game.ui.scene import Scene
from game.ui.tween import LONG_AGO, NEVER
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_WIDTH, LARGE_BUTTON_TEXT, MESSAGE, PAGE_TITLE

_MARGIN = (70, 46)
_TITLE_HEIGHT, _FOOTER_HEIGHT, _GAP = 48, 56, 14
_FLOURISH, _FLOURISH_GAP = (96, 16), 18


class Page(Scene):
    """A title, a body and a footer, on a quiet wall of the club."""

    def update(self) -> None:
        self.app.navigator.show_notice()

    def moving_until(self) -> float:
        """Ask for one more frame whenever a picture has been finished."""
        return NEVER if studio.collect() else LONG_AGO

    def draw(self, canvas: Canvas) -> None:
        draw_backdrop(canvas, "wall", WALL)

    def add_frame(self, controls: Controls, canvas: Canvas, title: str) -> tuple[FRect, "Footer"]:
        """Add the title. Returns the body and the footer."""
        heights = [_TITLE_HEIGHT, FILL, _FOOTER_HEIGHT]
        heading, body, footer = column(inset(canvas.page, *_MARGIN), heights, _GAP)
        controls.picture(draw_title, title, heading)
        return body, Footer(controls, footer)


class Footer:
    """The foot of a page: a lesser button on the left, room for a note, and the way onward."""

    def __init__(self, controls: Controls, rect: FRect) -> None:
        self._controls = controls
        self._left, self.middle, self.right = row(rect, [BUTTON_WIDTH + 40, FILL, 260], gap=20)
        self.left_and_middle = self._left.union(self.middle)

    def add_left(self, label: str, press: Callable[[], object]) -> None:
        self._controls.button(label, self._left, press)

    def add_right(
        self, label: str, press: Callable[[], object], look: ButtonStyle = ButtonStyle.MAIN
    ) -> None:
        self._controls.button(label, self.right, press, look, LARGE_BUTTON_TEXT)


def draw_title(canvas: Canvas, title: str, rect: FRect) -> None:
    """Write a page's title in the middle of `rect`, between two flourishes if there is room."""
    written = canvas.label(title, PAGE_TITLE, rect, "center").inflate(2 * _FLOURISH_GAP, 0)
    flourish = FRect((0, 0), _FLOURISH).move_to(centery=rect.centery + 3)
    if written.width + 2 * flourish.width < rect.width:
        draw_art(canvas, "flourish-left", flourish.move_to(right=written.left))
        draw_art(canvas, "flourish-right", flourish.move_to(left=written.right))


def add_empty_message(controls: Controls, rect: FRect, message: str) -> None:
    """Say, in the middle of `rect`, why there is nothing to list there."""
    controls.paragraph(message, MESSAGE, centred(rect, min(rect.width, 700), 160), "center")
