"""The quick ways to draw large shapes must give the same picture as the plain ways."""

import pygame
import pytest
from pygame import FRect

from game.storage.formats.preferences import Preferences
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, PANEL, WHITE, veiled

RECT = FRect(100.3, 50.6, 700, 433)


def picture(size, draw):
    canvas = Canvas(pygame.Surface(size), Preferences())
    canvas.blit(shapes.bar(size, (200, 150, 100)))
    draw(canvas)
    canvas.finish()
    return pygame.image.tobytes(canvas.surface, "RGB")


@pytest.mark.parametrize("size", [(1, 1), (1024, 640), (1920, 1080)], ids=str)
def test_a_dialog_in_pieces_looks_as_it_does_whole(size):
    def whole(canvas):
        canvas.dim(0.5)
        canvas.shadow(RECT, 24)
        canvas.box(RECT, PANEL, 20, BRASS, 2)
        canvas.box(RECT.inflate(30, 30), veiled(WHITE, 0), 15, WHITE, 3)

    def in_pieces(canvas):
        canvas.dim_around(RECT.inflate(-40, -40), 0.5)
        canvas.panel_shadow(RECT, 24)
        canvas.panel(RECT, PANEL, 20, BRASS, 2)
        canvas.panel(RECT.inflate(30, 30), veiled(WHITE, 0), 15, WHITE, 3)

    same = picture(size, in_pieces) == picture(size, whole)
    assert same
