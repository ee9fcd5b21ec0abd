"""What is printed on half a tile, in each style."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from game.storage.formats.preferences import TileStyle
from game.ui.paint import shapes
from game.ui.paint.colours import BLACK, PIPS, WHITE, Colour, mixed
from game.ui.paint.text_sprites import font

_OVERSAMPLE = 4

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


def print_half(
    half: Surface, number: int, standing: bool, style: TileStyle, *, second: bool
) -> None:
    """Numerals stay upright however the tile lies, so a 6 is never taken for a 9."""
    colour = PIPS[0 if style in ("black", "cards") else number]
    if style == "numerals":
        _numeral(half, number, mixed(colour, BLACK, 0.3), size=0.9, at=0.5)
    elif style == "cards":
        _pips(half, number, standing, colour, size=0.66, at=0.39 if second else 0.61)
        _numeral(half, number, PIPS[3], size=0.36, at=0.8 if second else 0.2)
    else:
        _pips(half, number, standing, colour, size=1, at=0.5)


def _numeral(half: Surface, number: int, colour: Colour, size: float, at: float) -> None:
    """`size`, and `at` along the diagonal, are shares of the half's side."""
    side = half.get_width()
    ink = _figure(number, round(side * size), colour)
    half.blit(ink, ink.get_rect(center=(side * at, side * at)))


@lru_cache(maxsize=96)
def _figure(number: int, pixels: int, colour: Colour) -> Surface:
    drawn = font("Bold", pixels).render(str(number), True, colour)
    return drawn.subsurface(drawn.get_bounding_rect())


def _pips(
    half: Surface, number: int, standing: bool, colour: Colour, size: float, at: float
) -> None:
    pitch = round(half.width * size * 0.262)
    pip = _pip(pitch, half.width % 2 == 1, colour)
    middle = round(half.width * at - pip.width / 2)
    for row, places in enumerate(_GRIDS[number].split()):
        for column, place in enumerate(places):
            if place == "o":
                across, down = (column - 1, row - 1) if standing else (row - 1, 1 - column)
                half.blit(pip, (middle + across * pitch, middle + down * pitch))


@lru_cache(maxsize=96)
def _pip(pitch: int, odd: bool, colour: Colour) -> Surface:
    """Only a sprite with an `odd` side can sit in the very middle of a half that has one."""
    side = 2 * math.ceil(pitch * 0.405) + (1 if odd else 0)
    big = shapes.clear((side * _OVERSAMPLE,) * 2, colour)
    middle, radius = side * _OVERSAMPLE / 2, pitch * 0.405 * _OVERSAMPLE
    pygame.draw.circle(big, colour, (middle, middle), radius)
    shine = (middle + radius * 0.28, middle + radius * 0.33)
    pygame.draw.circle(big, mixed(colour, WHITE, 0.22), shine, radius * 0.34)
    return pygame.transform.smoothscale(big, (side, side))
