"""The marks of Longana's table, which the help's diagrams share: zones, padlocks, coins, ticks."""

import colorsys
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import FRect, Surface, Vector2

from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, CREAM, GOLD, WHITE, Colour, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

YES, NO = (24, 118, 52), (168, 30, 32)
HUB_RADIUS = 1.62  # in tile units
_HUB_FELT, _COIN_RIM = (14, 116, 100), (176, 124, 32)
_WALL, _CORNER = 5, 12
_POST_PITCH, _WIDEST_GAP = 30, 17
_DOT_PITCH = 15
_OVERSAMPLE = 4


def draw_zone(canvas: Canvas, rect: FRect, colour: Colour, openness: float) -> None:
    """A closed zone has a solid wall. As it opens, gaps widen in the wall and leave a fence."""
    # The ground changes in one step, since each change repaints the whole zone.
    ground = _shade(colour, 0.46 if openness > 0.5 else 0.25)
    canvas.panel(rect, ground, _CORNER, colour, _WALL)
    area, scale = canvas.pixels(rect), canvas.scale
    corner, wall = round(_CORNER * scale), math.ceil(_WALL * scale)
    pitch, gap = round(_POST_PITCH * scale), round(_WIDEST_GAP * scale * openness)
    if not gap:
        return
    across = _gaps(area.width - 2 * corner, wall, pitch, gap, ground, upright=False)
    down = _gaps(area.height - 2 * corner, wall, pitch, gap, ground, upright=True)
    for y in (area.top, area.bottom - wall):
        canvas.blit(across, (area.left + corner, y))
    for x in (area.left, area.right - wall):
        canvas.blit(down, (x, area.top + corner))


def draw_hub(canvas: Canvas, centre: XY, unit: float) -> None:
    """The disc of bare felt that the opening double lies on."""
    canvas.picture(_hub(max(4, round(2 * HUB_RADIUS * unit * canvas.scale))), centre)


def draw_track(canvas: Canvas, tiles: Iterable[FRect], colour: Colour) -> None:
    """A band of its owner's colour under the tiles of an arm, deep enough to set them off."""
    deep = _shade(colour, 0.86)
    for rect in tiles:
        edge = min(rect.size) * 0.15
        canvas.box(rect.inflate(2 * edge, 2.6 * edge).move(0, edge / 3), deep, 1.6 * edge)


def draw_end_number(
    canvas: Canvas, centre: XY, radius: float, number: int, rim: Colour, fill: Colour = COFFEE
) -> None:
    canvas.disc(centre, radius, fill, rim)
    style = TextStyle(round(radius * 1.3), CREAM, "Bold")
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


def link_between(start: XY, stop: XY, bow: float) -> list[Vector2]:
    """The dots of a line from one coin to the next, which curves `bow` to one side."""
    first, last = Vector2(start), Vector2(stop)
    bend = (first + last) / 2 + (last - first).normalize().rotate(90) * 2 * bow
    steps = max(2, round((first.distance_to(bend) + bend.distance_to(last)) / _DOT_PITCH))
    shares = (step / steps for step in range(1, steps))
    return [first.lerp(bend, share).lerp(bend.lerp(last, share), share) for share in shares]


def draw_link(canvas: Canvas, dots: Sequence[Vector2]) -> None:
    for x, y in dots:
        canvas.disc((x, y), 4.5, GOLD, COFFEE)


def draw_tick_or_cross(canvas: Canvas, centre: XY, radius: float, *, tick: bool) -> None:
    canvas.picture(_tick_or_cross(max(4, round(2 * radius * canvas.scale)), tick), centre)


def _shade(colour: Colour, brightness: float) -> Colour:
    hue, saturation, _ = colorsys.rgb_to_hsv(*(part / 255 for part in colour[:3]))
    shade = colorsys.hsv_to_rgb(hue, min(0.78, saturation * 1.7), brightness)
    red, green, blue = (round(255 * part) for part in shade)
    return red, green, blue


@lru_cache(maxsize=16)
def _gaps(length: int, wall: int, pitch: int, gap: int, ground: Colour, upright: bool) -> Surface:
    """A strip that is clear but for the gaps, to lay over a wall."""
    strip = shapes.clear((wall, max(1, length)) if upright else (max(1, length), wall))
    count = max(1, round(length / pitch))
    for place in range(count):
        start = round((place + 0.5) * length / count - gap / 2)
        strip.fill(ground, (0, start, wall, gap) if upright else (start, 0, gap, wall))
    return strip


@lru_cache(maxsize=8)
def _hub(diameter: int) -> Surface:
    drawn, radius = shapes.clear((diameter, diameter), WHITE), diameter / 2
    for share, colour in ((1, WHITE), (0.94, _HUB_FELT)):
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
