"""The tinted ground and outline of each of Longana's zones."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.layout.camera import Camera
from game.layout.geometry import Outline, Point
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, FELT, Colour, mixed, veiled
from game.ui.table.snapshot import Snapshot
from game.ui.tween import XY

_GAP, _CORNER = 4, 14


class _ZoneShape(NamedTuple):
    outline: Outline
    colour: Colour
    is_open: bool


def draw_ground(canvas: Canvas, snapshot: Snapshot) -> None:
    """It is drawn over the last one, so the picture that it gives mustn't be kept and reused."""
    if not snapshot.layout.zones:
        return
    area = canvas.pixels(snapshot.regions.felt.inflate(-4, -4))
    open_zones = snapshot.view.position.board.open_zones
    zones = tuple(
        _ZoneShape(zone.outline, snapshot.colour(seat), seat in open_zones)
        for seat, zone in enumerate(snapshot.layout.zones)
    )
    canvas.blit(
        _ground(area.topleft, area.size, snapshot.camera, canvas.scale, zones), area.topleft
    )


@lru_cache(maxsize=1)
def _sheet(size: shapes.Size) -> Surface:
    """Fresh memory for each move would cost more than the drawing."""
    return shapes.clear(size)


@lru_cache(maxsize=1)
def _ground(
    corner: XY, size: shapes.Size, camera: Camera, scale: float, zones: tuple[_ZoneShape, ...]
) -> Surface:
    """An open zone is lit and has a bold edge; a closed one is shaded, with a fine edge."""

    def on_felt(point: Point) -> XY:
        x, y = (
            round(at * scale) - edge for at, edge in zip(camera.pixel(point), corner, strict=True)
        )
        return min(max(x, 0), size[0]), min(max(y, 0), size[1])

    ground = _sheet(size).subsurface((0, 0), size)  # a new object, so it counts as a new sprite
    ground.fill(veiled(FELT, 0))
    for outline, colour, is_open in zones:
        fill = veiled(colour, 0.2) if is_open else veiled(mixed(colour, BLACK, 0.72), 0.4)
        edge = colour if is_open else mixed(colour, FELT, 0.25)
        weight = max(1, round((4 if is_open else 1.6) * scale))
        corners = list(_corners(tuple(map(on_felt, outline)), scale))
        rim = [at for a, b, c in corners for at in (a, (a + 2 * b + c) / 4, c)]
        pygame.draw.polygon(ground, fill, rim)
        for place, (start, bend, stop) in enumerate(corners):
            shapes.curve(ground, corners[place - 1][2], start, start, weight, edge)
            shapes.curve(ground, start, bend, stop, weight, edge)
    return ground


def _corners(outline: tuple[XY, ...], scale: float) -> Iterator[tuple[Vector2, Vector2, Vector2]]:
    """Each corner of a clockwise outline, moved inward: where its curve starts, bends and stops."""
    points = [Vector2(at) for place, at in enumerate(outline) if at != outline[place - 1]]
    for place, point in enumerate(points):
        arriving, leaving = point - points[place - 1], points[(place + 1) % len(points)] - point
        reach = min(_CORNER * scale, arriving.length() / 3, leaving.length() / 3)
        arriving, leaving = arriving.normalize(), leaving.normalize()
        inward = (arriving + leaving).rotate(90) / max(0.2, 1 + arriving.dot(leaving))
        bend = round(point + inward * round(_GAP * scale))
        yield round(bend - arriving * reach), bend, round(bend + leaving * reach)
