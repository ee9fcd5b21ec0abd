"""A link as a QR code."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, WHITE

# Finding the best of the eight masks takes longer than a frame, and a camera reads any of them.
_MASK = 2


def draw_qr_code(canvas: Canvas, link: str, rect: FRect) -> None:
    """As large as fits with a whole number of pixels to each module, so that it stays sharp."""
    canvas.code_to_scan = _picture(link, int(min(rect.size) * canvas.scale))
    canvas.picture(canvas.code_to_scan, rect.center)


@lru_cache(maxsize=1)
def _picture(link: str, room: int) -> Surface:
    import segno  # the server's thread has loaded it by now

    rows = list(segno.make_qr(link, error="m", mask=_MASK).matrix_iter())
    small = Surface((len(rows), len(rows)))
    for y, modules in enumerate(rows):
        for x, is_dark in enumerate(modules):
            small.set_at((x, y), BLACK if is_dark else WHITE)
    return pygame.transform.scale_by(small, max(1, room // len(rows)))
