"""The faces of the computer players, drawn on a square of 100 by 100."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.text.translator import SPARE_NAMES
from game.ui.paint import shapes
from game.ui.paint.colours import BLACK, CREAM, GOLD, WHITE, Colour, mixed

_DARK, _GREY, _LIPS = (38, 26, 24), (232, 230, 226), (170, 44, 52)


def cast(names: Sequence[str]) -> tuple[int, ...]:
    """A different face for each name, whatever the seating. Each default name has its own."""
    free = (face for face, name in enumerate(SPARE_NAMES) if name not in names)
    guests = dict(zip(sorted(set(names) - set(SPARE_NAMES)), free, strict=False))
    return tuple(guests[name] if name in guests else SPARE_NAMES.index(name) for name in names)


@lru_cache(maxsize=16)
def portrait(face: int, side: int, rim: Colour) -> Surface:
    pen = _Pen(max(300, 3 * side))
    _FACES[face](pen)
    picture = pygame.transform.smoothscale(pen.surface, (side, side))
    picture.blit(shapes.disc(side, WHITE, None), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shapes.disc(side, (*rim[:3], 0), rim))
    return picture


class _Pen:
    """Draws ovals and polygons on a square surface, in hundredths of its side."""

    def __init__(self, side: int) -> None:
        self.surface, self._scale = Surface((side, side), pygame.SRCALPHA), side / 100

    def oval(self, colour: Colour, x: float, y: float, w: float, h: float, line: float = 0) -> None:
        rect = FRect(x - w / 2, y - h / 2, w, h)
        scaled = [round(length * self._scale) for length in rect]
        pygame.draw.ellipse(self.surface, colour, scaled, round(line * self._scale))

    def pair(self, colour: Colour, x: float, y: float, w: float, h: float, line: float = 0) -> None:
        """An oval `x` to each side of the middle."""
        for way in (-1, 1):
            self.oval(colour, 50 + way * x, y, w, h, line)

    def shape(self, colour: Colour, *points: tuple[float, float]) -> None:
        scaled = [(x * self._scale, y * self._scale) for x, y in points]
        pygame.draw.polygon(self.surface, colour, scaled)

    def head(self, skin: Colour, shirt: Colour, brows: Colour, lips: Colour | None = None) -> None:
        shade = mixed(skin, BLACK, 0.18)
        self.oval(shirt, 50, 106, 88, 52)
        self.shape(shade, (41, 68), (59, 68), (60, 82), (50, 94), (40, 82))
        self.pair(shade, 22, 53, 8, 12)
        self.oval(skin, 50, 50, 44, 54)
        self.oval(lips or mixed(skin, _LIPS, 0.6), 50, 65, 19, 11)
        self.oval(WHITE, 50, 64, 15, 7)
        self.oval(skin, 50, 60.5, 22, 7)
        self.oval(shade, 50, 57, 8, 5)
        self.pair(brows, 9.5, 43, 11, 4)
        self.pair(skin, 9.5, 45.2, 12, 3.4)
        self.pair(_DARK, 9.5, 49, 4.6, 5.4)
        self.pair(mixed(skin, _LIPS, 0.2), 14, 58, 8, 5.5)


def _ana(pen: _Pen) -> None:
    pen.surface.fill((244, 196, 150))
    pen.oval(_DARK, 50, 52, 62, 72)
    pen.head((214, 156, 112), (196, 52, 64), _DARK, _LIPS)
    pen.oval(_DARK, 43, 28, 36, 20)
    pen.oval(_DARK, 65, 31, 18, 20)
    pen.pair(GOLD, 23, 64, 8, 10, line=1.8)
    for x, y in ((71, 23), (77, 28), (75, 35), (67, 35), (65, 28)):
        pen.oval(WHITE, x, y, 9, 9)
    pen.oval(GOLD, 71, 30, 6, 6)


def _tono(pen: _Pen) -> None:
    pen.surface.fill((120, 178, 204))
    pen.head((186, 128, 86), CREAM, _DARK)
    pen.pair(_DARK, 6, 61, 15, 5.5)
    pen.oval((196, 160, 96), 50, 33, 78, 15)
    pen.oval((238, 212, 150), 50, 31, 78, 14)
    pen.oval(_DARK, 50, 26, 45, 14)
    pen.oval((238, 212, 150), 50, 18, 43, 18)


def _caridad(pen: _Pen) -> None:
    pen.surface.fill((132, 200, 176))
    pen.head((140, 88, 58), WHITE, _DARK, _LIPS)
    for x, y, w, h, shade in ((50, 27, 52, 26, 0), (42, 13, 18, 14, 0.12), (58, 13, 18, 14, 0.12)):
        pen.oval(mixed((250, 196, 48), _LIPS, shade), x, y, w, h)
    pen.oval((226, 140, 36), 50, 18, 9, 10)
    pen.pair(GOLD, 23, 65, 10, 13, line=2.2)


def _ramon(pen: _Pen) -> None:
    pen.surface.fill((176, 156, 208))
    pen.pair(_GREY, 20, 42, 13, 22)
    pen.head((228, 180, 144), (150, 196, 228), _GREY)
    pen.pair(_GREY, 6, 61.5, 16, 6.5)
    pen.pair(_DARK, 10, 49.5, 17, 15, line=1.9)
    pen.oval(_DARK, 50, 48, 5, 2)


_FACES: tuple[Callable[[_Pen], None], ...] = (_ana, _tono, _caridad, _ramon)
