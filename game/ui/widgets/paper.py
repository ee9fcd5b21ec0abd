"""A sheet of paper to write on."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, PAPER, mixed


def draw_paper(canvas: Canvas, rect: FRect) -> None:
    canvas.panel_shadow(rect)
    canvas.panel(rect.move(2, 2), mixed(PAPER, INK, 0.18), 4)
    canvas.panel(rect, PAPER, 4)
