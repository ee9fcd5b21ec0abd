"""Ivory tiles, in pixels. `unit` is the short side; a face is (left or upper half, other half)."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.ui.paint import shapes
from game.ui.paint.colours import PIPS, WHITE, mixed

Face = tuple[int, int]

_IVORY, _BACK = (253, 248, 232), (236, 224, 196)
_EDGE, _RIM, _GROOVE = (186, 168, 130), (140, 122, 90), (158, 142, 112)
_PIN, _PIN_RIM = (226, 178, 74), (150, 110, 36)

# Each number on a three-by-three grid, as it looks on a standing tile.
_GRIDS = (
    "... ... ...",
    "... .o. ...",
    "..o ... o..",
    "..o .o. o..",
    "o.o ... o.o",
    "o.o .o. o.o",
    "o.o o.o o.o",
    "o.o ooo o.o",
    "ooo o.o ooo",
    "ooo ooo ooo",
)


def thickness(unit: int) -> int:
    return max(1, round(unit * 0.09))


@lru_cache(maxsize=256)
def sprite(face: Face | None, unit: int, standing: bool, dim: bool = False) -> Surface:
    """A tile, face down if `face` is None. Its thickness hangs below the tile's own ground."""
    tile = _body(unit, standing, face is None).copy()
    for half, number in enumerate(face or ()):
        tile.blit(_pips(number, unit, standing), (0, half * unit) if standing else (half * unit, 0))
    if dim:
        tile.fill((196, 190, 182), special_flags=pygame.BLEND_RGB_MULT)
    return tile


@lru_cache(maxsize=192)
def turned(face: Face | None, unit: int, standing: bool, dim: bool, degrees: int) -> Surface:
    """A sprite turned clockwise."""
    straight = sprite(face, unit, standing, dim)
    # A clear border lets the rotation smooth the edges.
    padded = shapes.clear((straight.get_width() + 4, straight.get_height() + 4), _RIM)
    padded.blit(straight, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)


def _oversample(unit: int) -> int:
    return 4 if unit < 48 else 3 if unit < 90 else 2


@lru_cache(maxsize=48)
def _body(unit: int, standing: bool, back: bool) -> Surface:
    factor = _oversample(unit)
    width, height = (unit, 2 * unit) if standing else (2 * unit, unit)
    size = (width, height + thickness(unit))
    big = shapes.clear((size[0] * factor, size[1] * factor), _RIM)
    u = unit * factor
    radius, hair = round(u * 0.15), max(1, round(u * 0.018))
    colour = _BACK if back else _IVORY

    whole = big.get_rect().inflate(-2 * hair, 0)
    top = Rect(whole.left, 0, whole.width, height * factor).inflate(-2 * hair, -2 * hair)
    pygame.draw.rect(big, _RIM, whole, border_radius=radius)
    pygame.draw.rect(big, _EDGE, whole.inflate(-2 * hair, -2 * hair), border_radius=radius)
    pygame.draw.rect(big, mixed(colour, WHITE, 0.7), top, border_radius=radius - hair)
    pygame.draw.rect(big, colour, top.inflate(0, -2 * hair).move(0, hair), 0, radius - hair)

    if back:
        inlay = top.inflate(-u * 0.3, -u * 0.3)
        pygame.draw.rect(big, mixed(_BACK, _EDGE, 0.45), inlay, hair * 2, radius // 2)
    else:
        groove = Rect((0, 0), (u * 0.74, hair * 2) if standing else (hair * 2, u * 0.74))
        groove.center = top.center
        pygame.draw.rect(big, _GROOVE, groove)
    pygame.draw.circle(big, _PIN_RIM, top.center, u * 0.068)
    pygame.draw.circle(big, _PIN, top.center, u * 0.05)
    return pygame.transform.smoothscale(big, size)


@lru_cache(maxsize=160)
def _pips(number: int, unit: int, standing: bool) -> Surface:
    u = unit * _oversample(unit)
    colour = PIPS[number]
    big = shapes.clear((u, u), colour)
    for row, marks in enumerate(_GRIDS[number].split()):
        for column, mark in enumerate(marks):
            if mark == "o":
                across, down = (column - 1, row - 1) if standing else (row - 1, 1 - column)
                x, y = u * (0.5 + across * 0.262), u * (0.5 + down * 0.262)
                pygame.draw.circle(big, colour, (x, y), u * 0.106)
                shine = (x + u * 0.03, y + u * 0.035)
                pygame.draw.circle(big, mixed(colour, WHITE, 0.22), shine, u * 0.036)
    return pygame.transform.smoothscale(big, (unit, unit))
