"""Smooth rounded boxes and glows, in pixels."""

from functools import lru_cache

import pygame
from pygame import Surface

from game.ui.paint.colours import WHITE, Colour, veiled
from game.ui.paint.dirty_rects import Blit

Size = tuple[int, int]

# pygame's rounded rectangles are jagged, so corners are drawn large and shrunk.
_OVERSAMPLE = 4
# A blur has no detail to lose, so it is worked out at most this many pixels wide.
_BLUR = 8
_STRIP, _TILE = 32, 128  # pixels: the pieces that a large box and a large glow are repeated from


def clear(size: Size, tint: Colour = (0, 0, 0)) -> Surface:
    """A transparent surface. Scaling bleeds `tint` into edges, so make it the edge's colour."""
    surface = Surface(size, pygame.SRCALPHA)
    if any(tint[:3]):  # it starts out black
        surface.fill(veiled(tint, 0))
    return surface


@lru_cache(maxsize=32)
def bar(size: Size, colour: Colour) -> Surface:
    drawn = Surface(size)
    drawn.fill(colour)
    return drawn


@lru_cache(maxsize=64)
def box(size: Size, radius: int, fill: Colour, border: Colour | None, width: float) -> Surface:
    radius = max(1, min(radius, (min(size) - 1) // 2))
    return _stretched(_corners(radius, fill, border, width), size)


@lru_cache(maxsize=24)
def box_pieces(
    size: Size, radius: int, fill: Colour, border: Colour | None, width: float
) -> tuple[Blit, ...]:
    """A box as its top, its bottom and strips between, so that no large surface is made."""
    radius = max(1, min(radius, (min(size) - 1) // 2))
    between = size[1] - 2 * radius
    height = min(between, _STRIP)
    short = _stretched(_corners(radius, fill, border, width), (size[0], 2 * radius + height))
    top, bottom = (short.subsurface(0, y, size[0], radius) for y in (0, radius + height))
    strip = short.subsurface(0, radius, size[0], height)
    if len(fill) == 3:
        strip = _opaque(strip)
    pieces = [(top, (0, 0)), (bottom, (0, size[1] - radius))]
    for y in range(0, between, height):
        piece = strip if y + height <= between else strip.subsurface(0, 0, size[0], between - y)
        pieces.append((piece, (0, radius + y)))
    return tuple(pieces)


def _opaque(picture: Surface) -> Surface:
    """In the window's own format, which is copied twice as fast as any with an alpha channel."""
    copy = Surface(picture.size)
    picture.set_alpha(None)
    copy.blit(picture)
    return copy


@lru_cache(maxsize=48)
def _corners(radius: int, fill: Colour, border: Colour | None, width: float) -> Surface:
    side = 2 * radius + 1
    large = clear((side * _OVERSAMPLE,) * 2, border or fill)
    whole, corner = large.get_rect(), radius * _OVERSAMPLE
    pygame.draw.rect(large, border or fill, whole, border_radius=corner)
    if border:
        edge = round(width * _OVERSAMPLE)
        inner = whole.inflate(-2 * edge, -2 * edge)
        pygame.draw.rect(large, fill, inner, border_radius=max(0, corner - edge))
    return pygame.transform.smoothscale(large, (side, side))


@lru_cache(maxsize=48)
def shaded_box(
    size: Size, radius: int, top: Colour, bottom: Colour, border: Colour, width: float
) -> Surface:
    ends = clear((1, 2))
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    face = pygame.transform.scale(pygame.transform.smoothscale(ends, (1, max(1, size[1]))), size)
    return framed(face, radius, border, width)


def framed(picture: Surface, radius: int, border: Colour, width: float) -> Surface:
    """Round the corners of `picture` and give it an edge."""
    size, uncached = picture.get_size(), box.__wrapped__  # these may be as large as the window
    picture.blit(uncached(size, radius, WHITE, None, 0), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(uncached(size, radius, veiled(border, 0), border, width))
    return picture


@lru_cache(maxsize=64)
def disc(diameter: int, fill: Colour, border: Colour | None) -> Surface:
    large = clear((diameter * _OVERSAMPLE,) * 2, border or fill)
    centre, radius = large.get_rect().center, diameter * _OVERSAMPLE / 2
    pygame.draw.circle(large, border or fill, centre, radius)
    pygame.draw.circle(large, fill, centre, radius - max(_OVERSAMPLE, radius * 0.12))
    return pygame.transform.smoothscale(large, (diameter, diameter))


@lru_cache(maxsize=96)
def polygon(points: tuple[tuple[int, int], ...], colour: Colour) -> Surface:
    """The points are measured from the top left corner of the result."""
    size = (max(x for x, _ in points) + 1, max(y for _, y in points) + 1)
    large = clear((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE), colour)
    pygame.draw.polygon(large, colour, [(x * _OVERSAMPLE, y * _OVERSAMPLE) for x, y in points])
    return pygame.transform.smoothscale(large, size)


@lru_cache(maxsize=40)
def glow(size: Size, spread: int, colour: Colour) -> Surface:
    """A soft-edged patch, half faded at the edge of `size` and gone `spread` pixels outside it."""
    spread = max(1, spread)
    whole = (size[0] + 2 * spread, size[1] + 2 * spread)
    side = min(6 * spread, min(whole) - 1) // 2 * 2 + 1
    seed = _blur(min(spread, _BLUR), colour)
    return _stretched(pygame.transform.smoothscale(seed, (side, side)), whole)


@lru_cache(maxsize=16)
def glow_rim(size: Size, spread: int, colour: Colour) -> tuple[Blit, ...]:
    """The edges of a `glow`, as far in as they fade, tiled from a small one."""
    small, rim = glow((4 * spread + _TILE,) * 2, spread, colour), 3 * spread

    def spans(length: int) -> list[tuple[int, int, int]]:
        """Where each piece starts in the small glow, where it goes, and how long it is."""
        end = length + 2 * spread - rim
        middle = [(rim, start, min(_TILE, end - start)) for start in range(rim, end, _TILE)]
        return [(0, 0, rim), *middle, (rim + _TILE, end, rim)]

    return tuple(
        (small.subsurface(x, y, width, height), (to_x, to_y))
        for x, to_x, width in spans(size[0])
        for y, to_y, height in spans(size[1])
        if (x, y) != (rim, rim)
    )


@lru_cache(maxsize=32)
def _blur(blur: int, colour: Colour) -> Surface:
    seed = clear((6 * blur + 1,) * 2, colour)
    pygame.draw.rect(seed, colour, seed.get_rect().inflate(-2 * blur, -2 * blur), 0, blur)
    sigma = max(1, round(blur * 0.45))  # its reach is wider
    return pygame.transform.gaussian_blur(seed, sigma)


def _stretched(square: Surface, size: Size) -> Surface:
    """Keep the corners of an odd-sided square, and stretch its middle row and column."""
    corner = square.get_width() // 2
    result = clear(size)

    def spans(length: int) -> tuple[tuple[int, int, int, int], ...]:
        middle = (corner, 1, corner, max(0, length - 2 * corner))
        return (0, corner, 0, corner), middle, (corner + 1, corner, length - corner, corner)

    for x, width, to_x, to_width in spans(size[0]):
        for y, height, to_y, to_height in spans(size[1]):
            place = result.subsurface(to_x, to_y, to_width, to_height)
            pygame.transform.scale(square.subsurface(x, y, width, height), place.size, place)
    return result
