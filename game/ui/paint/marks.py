"""What is printed on half a tile, in each style."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.paint import shapes
from game.ui.paint.colours import BLACK, PIPS, WHITE, Colour, mixed
from game.ui.paint.lettering import font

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


def oversample(unit: int) -> int:
    return 4 if unit < 48 else 3 if unit < 90 else 2


@lru_cache(maxsize=320)
def marks(number: int, unit: int, standing: bool, style: str, second: bool) -> Surface:
    """Numerals stay upright however the tile lies, so a 6 is never taken for a 9."""
    side = unit * oversample(unit)
    colour = PIPS[0 if style in ("black", "cards") else number]
    big = shapes.clear((side, side), colour)
    if style == "numerals":
        _numeral(big, number, mixed(colour, BLACK, 0.3), size=0.9, at=0.5)
    elif style == "cards":
        _pips(big, number, standing, colour, size=0.66, at=0.39 if second else 0.61)
        _numeral(big, number, PIPS[3], size=0.36, at=0.8 if second else 0.2)
    else:
        _pips(big, number, standing, colour, size=1, at=0.5)
    return pygame.transform.smoothscale(big, (unit, unit))


def _numeral(half: Surface, number: int, colour: Colour, size: float, at: float) -> None:
    """`size`, and `at` along the diagonal, are shares of the half's side."""
    side = half.get_width()
    drawn = font("Bold", round(side * size)).render(str(number), True, colour)
    ink = drawn.subsurface(drawn.get_bounding_rect())
    half.blit(ink, ink.get_rect(center=(side * at, side * at)))


def _pips(
    half: Surface, number: int, standing: bool, colour: Colour, size: float, at: float
) -> None:
    middle, u = half.get_width() * at, half.get_width() * size
    for row, places in enumerate(_GRIDS[number].split()):
        for column, place in enumerate(places):
            if place == "o":
                across, down = (column - 1, row - 1) if standing else (row - 1, 1 - column)
                x, y = middle + u * across * 0.262, middle + u * down * 0.262
                pygame.draw.circle(half, colour, (x, y), u * 0.106)
                shine = (x + u * 0.03, y + u * 0.035)
                pygame.draw.circle(half, mixed(colour, WHITE, 0.22), shine, u * 0.036)
