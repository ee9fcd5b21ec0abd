"""A sheet of paper to write on."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import AMBER, PAPER, mixed

_EDGE = mixed(PAPER, AMBER, 0.35)


def draw_paper(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect)
    canvas.box(rect.move(2, 2), _EDGE, 4)
    canvas.box(rect, PAPER, 4)


def draw_large_paper(canvas: Canvas, rect: FRect) -> None:
    """Draw the same sheet in pieces, which are quicker to make but slower on each frame after."""
    canvas.panel_shadow(rect)
    canvas.panel(rect.move(2, 2), _EDGE, 4)
    canvas.panel(rect, PAPER, 4)
