"""Tiles, in pixels. `unit` is the short side; a face is (left or upper half, other half)."""

from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.storage.formats.preferences import TileStyle
from game.ui.paint import shapes
from game.ui.paint.colours import WHITE, mixed
from game.ui.paint.tile_faces import print_half

Face = tuple[int, int]

_IVORY, _BACK = (253, 248, 232), (236, 224, 196)
_EDGE, _RIM, _GROOVE = (186, 168, 130), (140, 122, 90), (158, 142, 112)
_PIN, _PIN_RIM = (226, 178, 74), (150, 110, 36)

_CARD, _CARD_BACK, _CARD_EDGE = (255, 255, 255), (158, 36, 44), (214, 214, 218)

_DRAWN_AT = (20, 26, 34, 44, 58, 76, 100, 130, 170, 220)


def thickness(unit: int) -> int:
    return max(1, round(unit * 0.09))


@lru_cache(maxsize=256)
def sprite(face: Face | None, unit: int, standing: bool, dim: bool, style: TileStyle) -> Surface:
    """A tile, face down if `face` is None. Its edge adds `thickness` to the sprite's height."""
    tile = _body(unit, standing, face is None, style == "cards").copy()
    for half, number in enumerate(face or ()):
        corner = (0, half * unit) if standing else (half * unit, 0)
        print_half(tile.subsurface(corner, (unit, unit)), number, standing, style, second=half == 1)
    if dim:
        tile.fill((196, 190, 182), special_flags=pygame.BLEND_RGB_MULT)
    return tile


@lru_cache(maxsize=128)
def turned(
    face: Face | None, unit: int, standing: bool, dim: bool, degrees: int, style: TileStyle
) -> Surface:
    """A sprite turned clockwise. It is shrunk from one of a few sizes, as a flight has many."""
    drawn_at = min(size for size in (*_DRAWN_AT, max(unit, _DRAWN_AT[-1])) if size >= unit)
    straight = sprite(face, drawn_at, standing, dim, style)
    # A clear border lets the rotation smooth the edges.
    padded = shapes.clear((straight.get_width() + 4, straight.get_height() + 4), _RIM)
    padded.blit(straight, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, unit / drawn_at)


@lru_cache(maxsize=48)
def _body(unit: int, standing: bool, back: bool, card: bool) -> Surface:
    factor = 4 if unit < 48 else 3 if unit < 90 else 2
    width, height = (unit, 2 * unit) if standing else (2 * unit, unit)
    size = (width, height + thickness(unit))
    big = shapes.clear((size[0] * factor, size[1] * factor), _RIM)
    u = unit * factor
    radius, hair = round(u * 0.15), max(1, round(u * 0.018))
    colour = _CARD if card else _BACK if back else _IVORY

    whole = big.get_rect().inflate(-2 * hair, 0)
    top = Rect(whole.left, 0, whole.width, height * factor).inflate(-2 * hair, -2 * hair)
    pygame.draw.rect(big, _RIM, whole, border_radius=radius)
    pygame.draw.rect(
        big,
        _CARD_EDGE if card else _EDGE,
        whole.inflate(-2 * hair, -2 * hair),
        border_radius=radius,
    )
    pygame.draw.rect(big, mixed(colour, WHITE, 0.7), top, border_radius=radius - hair)
    pygame.draw.rect(big, colour, top.inflate(0, -2 * hair).move(0, hair), 0, radius - hair)

    if back:
        inlay = top.inflate(-u * 0.3, -u * 0.3)
        if card:
            pygame.draw.rect(big, _CARD_BACK, top.inflate(-u * 0.16, -u * 0.16), 0, radius // 2)
        pygame.draw.rect(big, mixed(_BACK, _EDGE, 0.45), inlay, hair * 2, radius // 2)
    else:
        groove = Rect((0, 0), (u * 0.74, hair * 2) if standing else (hair * 2, u * 0.74))
        groove.center = top.center
        pygame.draw.rect(big, _GROOVE, groove)
    if not card:
        pygame.draw.circle(big, _PIN_RIM, top.center, u * 0.068)
        pygame.draw.circle(big, _PIN, top.center, u * 0.05)
    return pygame.transform.smoothscale(big, size)
