"""A sheet of paper to write on."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, PAPER, mixed


def draw_paper(canvas: Canvas, rect: FRect) -> None:
    canvas.shadow(rect)
    canvas.box(rect.move(2, 2), mixed(PAPER, INK, 0.18), 4)
    canvas.box(rect, PAPER, 4)
