"""The marks of Longana's table, which the help's diagrams share: zones, padlocks, coins, ticks."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, BRASS, COFFEE, CREAM, GOLD, WHITE, Colour, veiled
from game.ui.paint.dirty_rects import Blit
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

YES, NO = (24, 118, 52), (168, 30, 32)
HUB_RADIUS = 1.62  # in tile units
_HUB_FELT, _COIN_RIM = (12, 62, 60), (176, 124, 32)
_LAMPLIGHT = (84, 240, 176, 50)
_PIPING, _CORNER = 4, 10
_STITCH_PITCH, _WIDEST_GAP = 24, 12
_OVERSAMPLE = 4


def draw_zone(canvas: Canvas, rect: FRect, colour: Colour, openness: float) -> None:
    """Mark a zone out on the cloth.

    A closed one has unbroken piping. As it opens, that parts into stitches and its cloth is lit.
    """
    if openness > 0.5:  # in one step, since each change repaints the whole zone
        canvas.panel(rect, _LAMPLIGHT, _CORNER)
    area = tuple(canvas.pixels(rect))
    canvas.blit_all(_piping(area, max(canvas.pixel_size), canvas.scale, colour, openness))


def draw_hub(canvas: Canvas, centre: XY, unit: float) -> None:
    """Draw the round mat that the opening double lies on."""
    canvas.picture(_hub(max(4, round(2 * HUB_RADIUS * unit * canvas.scale))), centre)


def draw_end_number(
    canvas: Canvas, centre: XY, radius: float, number: int, rim: Colour, fill: Colour = COFFEE
) -> None:
    canvas.disc(centre, radius, fill, rim)
    style = TextStyle(round(radius * 1.4), CREAM, "Bold")
    canvas.text(str(number), style, (centre[0], centre[1] - 0.5), width=2 * radius)


def draw_padlock(canvas: Canvas, centre: XY, size: float, colour: Colour, openness: float) -> None:
    canvas.picture(_padlock(max(4, round(size * canvas.scale)), colour, openness), centre)


def draw_coin(canvas: Canvas, centre: XY, radius: float, place: str = "") -> None:
    """The coin on an open zone's end. It shows its `place` in an order, or else an open padlock."""
    if place:
        style = TextStyle(round(radius * 0.8), COFFEE, "Bold")
        radius = max(radius, canvas.text_width(place, style) * 0.62 + 2)
    canvas.disc((centre[0], centre[1] + 2), radius, veiled(BLACK, 0.45))
    canvas.disc(centre, radius, GOLD, _COIN_RIM)
    if place:
        canvas.text(place, style, (centre[0], centre[1] - 0.5))
    else:
        draw_padlock(canvas, centre, radius * 1.2, COFFEE, 1)


def draw_tick_or_cross(canvas: Canvas, centre: XY, radius: float, *, tick: bool) -> None:
    canvas.picture(_tick_or_cross(max(4, round(2 * radius * canvas.scale)), tick), centre)


@lru_cache(maxsize=8)  # a zone that keeps its sprites isn't repainted
def _piping(
    place: tuple[int, ...], longest: int, scale: float, colour: Colour, openness: float
) -> list[Blit]:
    area, corner, weight = Rect(place), round(_CORNER * scale), round(_PIPING * scale)
    if min(area.size) <= 2 * corner:
        return []
    pitch, gap = round(_STITCH_PITCH * scale), round(_WIDEST_GAP * scale * openness)
    across, down = _seams(longest, weight, pitch, gap, colour)
    across = across.subsurface(0, 0, area.width - 2 * corner, weight)
    down = down.subsurface(0, 0, weight, area.height - 2 * corner)
    return [
        *(
            (piece, (area.left + x * (area.width - corner), area.top + y * (area.height - corner)))
            for piece, (x, y) in _corners(corner, weight, colour)
        ),
        *((across, (area.left + corner, y)) for y in (area.top, area.bottom - weight)),
        *((down, (x, area.top + corner)) for x in (area.left, area.right - weight)),
    ]


@lru_cache(maxsize=8)
def _corners(radius: int, weight: int, colour: Colour) -> list[tuple[Surface, tuple[int, int]]]:
    """Return the four corners of a zone's piping, each with its side: right, and below."""
    ring = shapes.box((2 * radius + 1,) * 2, radius, veiled(colour, 0), colour, weight)
    return [
        (ring.subsurface(x * (radius + 1), y * (radius + 1), radius, radius), (x, y))
        for x in (0, 1)
        for y in (0, 1)
    ]


@lru_cache(maxsize=16)
def _seams(length: int, weight: int, pitch: int, gap: int, colour: Colour) -> tuple[Surface, ...]:
    """Return a long line of stitches, lying and standing. With no gap it is unbroken."""
    seam = shapes.clear((length, weight))
    for start in range(gap, length, pitch):
        seam.fill(colour, (start, 0, pitch - gap, weight))
    return seam, pygame.transform.rotate(seam, -90)


@lru_cache(maxsize=8)
def _hub(diameter: int) -> Surface:
    drawn, radius = shapes.clear((diameter, diameter), BRASS), diameter / 2
    for share, colour in ((1, BRASS), (0.96, _HUB_FELT)):
        pygame.draw.aacircle(drawn, colour, (radius, radius), radius * share - 1)
    return drawn


@lru_cache(maxsize=32)
def _padlock(size: int, colour: Colour, openness: float) -> Surface:
    """As it opens, the shackle lifts and swings round its right leg."""
    side = size * _OVERSAMPLE
    large = shapes.clear((side, side), colour)
    left = 0.17 - 0.15 * openness
    pygame.draw.rect(
        large, colour, [side * part for part in (left, 0.46, 0.66, 0.5)], 0, side // 10
    )
    hinge, reach = left + 0.52, 0.19 * math.cos(math.pi * openness)
    crown, foot = 0.3 - 0.05 * openness, 0.5 - 0.14 * min(1, 2 * openness)
    arch = [
        (hinge - reach + reach * math.cos(turn), crown - 0.19 * math.sin(turn))
        for turn in (math.pi * step / 12 for step in range(13))
    ]
    points = [(hinge, 0.5), *arch, (hinge - 2 * reach, foot)]
    _stroke(large, [(x * side, y * side) for x, y in points], side * 0.11, colour)
    return pygame.transform.smoothscale(large, (size, size))


@lru_cache(maxsize=8)
def _tick_or_cross(diameter: int, tick: bool) -> Surface:
    side = diameter * _OVERSAMPLE
    large = shapes.clear((side, side), WHITE)
    pygame.draw.circle(large, WHITE, (side / 2, side / 2), side / 2)
    pygame.draw.circle(large, YES if tick else NO, (side / 2, side / 2), side * 0.44)
    if tick:
        strokes = [[(0.28, 0.52), (0.44, 0.68), (0.73, 0.35)]]
    else:
        strokes = [[(0.33, 0.33), (0.67, 0.67)], [(0.67, 0.33), (0.33, 0.67)]]
    for points in strokes:
        _stroke(large, [(x * side, y * side) for x, y in points], side * 0.12, WHITE)
    return pygame.transform.smoothscale(large, (diameter, diameter))


def _stroke(surface: Surface, points: Sequence[XY], weight: float, colour: Colour) -> None:
    """A thick line with round ends and joints, which pygame's own lines lack."""
    for start, stop in pairwise(map(Vector2, points)):
        steps = max(1, round(3 * start.distance_to(stop) / weight))
        for step in range(steps + 1):
            pygame.draw.circle(surface, colour, start.lerp(stop, step / steps), weight / 2)
