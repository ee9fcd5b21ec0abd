"""Faces, drawn on a square of 100 by 100: the four spare names', and one for any other number."""

from collections.abc import Callable, Sequence
from math import prod

import pygame
from pygame import FRect, Surface

from game.ui.paint.colours import BLACK, CREAM, GOLD, WHITE, Colour, mixed

DARK, _GREY, _LIPS = (38, 26, 24), (232, 230, 226), (170, 44, 52)
_SKINS = ((240, 200, 168), (222, 170, 128), (196, 138, 96), (156, 102, 66), (118, 76, 52))
_HAIR_COLOURS = (DARK, (104, 62, 36), _GREY, (176, 104, 44), DARK, (222, 184, 104), (140, 136, 134))


class Pen:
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
        self.pair(DARK, 9.5, 49, 4.6, 5.4)
        self.pair(mixed(skin, _LIPS, 0.2), 14, 58, 8, 5.5)


def _ana(pen: Pen) -> None:
    pen.surface.fill((244, 196, 150))
    pen.oval(DARK, 50, 52, 62, 72)
    pen.head((214, 156, 112), (196, 52, 64), DARK, _LIPS)
    pen.oval(DARK, 43, 28, 36, 20)
    pen.oval(DARK, 65, 31, 18, 20)
    pen.pair(GOLD, 23, 64, 8, 10, line=1.8)
    for x, y in ((71, 23), (77, 28), (75, 35), (67, 35), (65, 28)):
        pen.oval(WHITE, x, y, 9, 9)
    pen.oval(GOLD, 71, 30, 6, 6)


def _tono(pen: Pen) -> None:
    pen.surface.fill((120, 178, 204))
    pen.head((186, 128, 86), CREAM, DARK)
    pen.pair(DARK, 6, 61, 15, 5.5)
    pen.oval((196, 160, 96), 50, 33, 78, 15)
    pen.oval((238, 212, 150), 50, 31, 78, 14)
    pen.oval(DARK, 50, 26, 45, 14)
    pen.oval((238, 212, 150), 50, 18, 43, 18)


def _caridad(pen: Pen) -> None:
    pen.surface.fill((132, 200, 176))
    pen.head((140, 88, 58), WHITE, DARK, _LIPS)
    for x, y, w, h, shade in ((50, 27, 52, 26, 0), (42, 13, 18, 14, 0.12), (58, 13, 18, 14, 0.12)):
        pen.oval(mixed((250, 196, 48), _LIPS, shade), x, y, w, h)
    pen.oval((226, 140, 36), 50, 18, 9, 10)
    pen.pair(GOLD, 23, 65, 10, 13, line=2.2)


def _ramon(pen: Pen) -> None:
    pen.surface.fill((176, 156, 208))
    pen.pair(_GREY, 20, 42, 13, 22)
    pen.head((228, 180, 144), (150, 196, 228), _GREY)
    pen.pair(_GREY, 6, 61.5, 16, 6.5)
    pen.pair(DARK, 10, 49.5, 17, 15, line=1.9)
    pen.oval(DARK, 50, 48, 5, 2)


_DRAW_SPARE_FACE: tuple[Callable[[Pen], None], ...] = (_ana, _tono, _caridad, _ramon)


# Each hair style draws what lies behind the head, or else what lies in front of it.


def _short(pen: Pen, hair: Colour, *, front: bool) -> None:
    if front:
        pen.oval(hair, 50, 28, 42, 18)
    else:
        pen.oval(hair, 50, 38, 50, 42)


def _long(pen: Pen, hair: Colour, *, front: bool) -> None:
    if front:
        pen.pair(hair, 11, 29, 25, 17)
    else:
        pen.oval(hair, 50, 54, 60, 76)


def _curly(pen: Pen, hair: Colour, *, front: bool) -> None:
    curls = ((0, 26), (12, 28), (19, 34)) if front else ((7, 18), (19, 23), (26, 34), (26, 45))
    for x, y in curls:
        pen.pair(hair, x, y, *((14, 13) if front else (20, 20)))


def _bun(pen: Pen, hair: Colour, *, front: bool) -> None:
    _short(pen, hair, front=front)
    if not front:
        pen.oval(hair, 50, 14, 22, 18)
    else:
        pen.pair(GOLD, 23, 62, 5, 5)


def _bob(pen: Pen, hair: Colour, *, front: bool) -> None:
    if front:
        pen.oval(hair, 46, 29, 40, 20)
    else:
        pen.oval(hair, 50, 44, 60, 56)


def _bald(pen: Pen, hair: Colour, *, front: bool) -> None:
    if front:
        pen.pair(hair, 6, 61, 15, 5.5)
    else:
        pen.pair(hair, 20, 42, 12, 20)


def _cap(pen: Pen, hair: Colour, *, front: bool) -> None:
    if front:
        pen.oval(CREAM, 50, 26, 46, 24)
        pen.oval(_LIPS, 54, 35, 52, 9)
    else:
        pen.pair(hair, 19, 41, 12, 20)


def _bearded(pen: Pen, hair: Colour, *, front: bool) -> None:
    _short(pen, hair, front=front)
    if front:
        pen.oval(hair, 50, 75, 22, 11)
        pen.pair(hair, 6, 61, 14, 4.5)


_HAIR_STYLES = (_short, _long, _bald, _curly, _bun, _cap, _bob, _bearded)
_GLASSES = (False, False, True)
# No two of these lengths share a factor, so the next number changes every feature, and none recurs.
FEATURES: dict[str, Sequence[object]] = {
    "hair": _HAIR_STYLES,
    "hair_colour": _HAIR_COLOURS,
    "skin": _SKINS,
    "glasses": _GLASSES,
}

SPARE_FACES = len(_DRAW_SPARE_FACE)
OTHER_FACES = prod(map(len, FEATURES.values()))


def with_next(face: int, feature: str) -> int:
    """The face that differs only in having the next of that feature."""
    choices = FEATURES[feature]
    wanted = face + 1
    while choices[wanted % len(choices)] == choices[face % len(choices)]:
        wanted += 1
    alike = range(face, face + OTHER_FACES, OTHER_FACES // len(choices))
    found = next(other for other in alike if other % len(choices) == wanted % len(choices))
    return SPARE_FACES + (found - SPARE_FACES) % OTHER_FACES


def draw_face(pen: Pen, face: int, colour: Colour) -> None:
    """The spare names have colours of their own. Anyone else's shirt and ground are of `colour`."""
    if face < SPARE_FACES:
        _DRAW_SPARE_FACE[face](pen)
        return
    style, skin = _HAIR_STYLES[face % len(_HAIR_STYLES)], _SKINS[face % len(_SKINS)]
    hair = _HAIR_COLOURS[face % len(_HAIR_COLOURS)]
    pen.surface.fill(mixed(colour, WHITE, 0.35))
    style(pen, hair, front=False)
    pen.head(skin, mixed(colour, BLACK, 0.2), hair)
    style(pen, hair, front=True)
    if _GLASSES[face % len(_GLASSES)]:
        pen.pair(DARK, 10, 49.5, 17, 15, line=1.9)
        pen.oval(DARK, 50, 48, 5, 2)
