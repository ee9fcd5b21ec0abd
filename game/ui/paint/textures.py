"""The textures of wood and felt, made from seeded noise."""

from functools import cache, lru_cache
from random import Random

import pygame
from pygame import Surface

from game.ui.paint import shapes
from game.ui.paint.colours import BLACK, BRASS, FELT, WHITE, Colour, mixed
from game.ui.paint.shapes import Size

_DARK_GRAIN, _LIGHT_GRAIN = (76, 38, 20), (122, 66, 35)


@lru_cache(maxsize=1)
def wood(size: Size) -> Surface:
    # Noise stretched far more one way than the other reads as grain.
    # Along the grain there is no detail to lose, so it is made narrow and widened at the end.
    narrow = (max(1, size[0] // 8), size[1])
    plank = _noise((4, 26), narrow, _DARK_GRAIN, _LIGHT_GRAIN)
    for cells, opacity in (((7, 150), 120), ((26, size[1] * 2 // 3), 70)):
        grain = _noise(cells, narrow, _DARK_GRAIN, _LIGHT_GRAIN)
        grain.set_alpha(opacity)
        plank.blit(grain)
    plank.blit(_lamplight(narrow, 0.62), special_flags=pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(plank, size)


def felt(size: Size, scale: float) -> Surface:
    """A felt cloth sunk into the wood, with a brass edge."""
    patch = _noise((192, 192), (192, 192), mixed(FELT, BLACK, 0.04), mixed(FELT, WHITE, 0.03))
    cloth = shapes.clear(size)
    for x in range(0, size[0], 192):
        for y in range(0, size[1], 192):
            cloth.blit(patch, (x, y))
    cloth.blit(_lamplight(size, 0.72), special_flags=pygame.BLEND_RGB_MULT)

    rim, radius = round(10 * scale), round(14 * scale)
    shade = Surface(size)
    shade.fill((105, 105, 105))
    lit = shapes.glow.__wrapped__((size[0] - rim // 2, size[1] - rim), rim, WHITE)
    shade.blit(lit, lit.get_rect(center=(size[0] // 2, size[1] // 2 + rim // 3)))
    cloth.blit(shade, special_flags=pygame.BLEND_RGB_MULT)
    return shapes.framed(cloth, radius, BRASS, 1.3 * scale)


def _noise(cells: Size, size: Size, dark: Colour, light: Colour) -> Surface:
    speckle = pygame.image.frombytes(Random(cells[1]).randbytes(cells[0] * cells[1]), cells, "P")
    speckle.set_palette(_shades(dark, light))
    coloured = Surface(cells, depth=32)
    coloured.blit(speckle)
    return pygame.transform.smoothscale(coloured, size)


@cache
def _shades(dark: Colour, light: Colour) -> list[Colour]:
    return [mixed(dark, light, level / 255) for level in range(256)]


def _lamplight(size: Size, corners: float) -> Surface:
    """White in the middle, falling to this brightness in the corners."""
    away = (((x - 16) ** 2 + (y - 16) ** 2) / 512 for x in range(33) for y in range(33))
    greys = b"".join(bytes([round(255 * (1 - (1 - corners) * share))] * 4) for share in away)
    light = Surface((33, 33), depth=32)
    light.blit(pygame.image.frombytes(greys, (33, 33), "RGBX"))
    return pygame.transform.smoothscale(light, size)
