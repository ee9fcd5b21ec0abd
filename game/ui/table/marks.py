"""Where the small round marks go: each end's number and coin, and the face beside a laid tile.

A mark keeps its size as the view draws back, so it takes the first of a few places that is clear.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from pygame import FRect, Vector2

from game.engine.tiles import Tile
from game.ui.table.snapshot import Snapshot

COIN_RADIUS, TICK_RADIUS, PIN_RADIUS = 20, 17, 16
_AIR = 2


class EndMarks(NamedTuple):
    """The centres of the marks at one open end."""

    number: Vector2
    coin: Vector2
    tick: Vector2


def end_marks(snapshot: Snapshot) -> list[EndMarks]:
    """Return the places of each arm's marks. They don't depend on the tile that is held."""
    layout, camera, radius = snapshot.layout, snapshot.camera, snapshot.regions.end_number_radius
    ground, taken = snapshot.regions.felt, snapshot.tile_rects
    numbers = []
    for tip, slot in zip(layout.tips, layout.slots, strict=True):
        away = (Vector2(slot.near) - tip.at).normalize()
        at = camera.pixel(slot.near) + away * max(0, radius + _AIR - camera.unit / 2)
        numbers.append(Vector2(_square(at, radius).clamp(ground).center))
    taken += [_square(at, radius) for at in numbers]
    marks = []
    for arm, (number, slot) in enumerate(zip(numbers, layout.slots, strict=True)):
        onward = Vector2(slot.far) - slot.near
        room = snapshot.zone_rect(arm).inflate(8, 8) if layout.zones else ground
        around = [
            number + onward.rotate(turn) * (radius + COIN_RADIUS + _AIR)
            for turn in (0, 90, -90, 180)
        ]
        around += [
            number + onward.rotate(turn) * (radius + 2 * COIN_RADIUS)
            for turn in (45, -45, 135, -135)
        ]
        coin = tick = _first_clear(around, COIN_RADIUS, room, taken) or around[0]
        if arm in layout.board.open_zones:
            taken.append(_square(coin, COIN_RADIUS))
            tick = _first_clear(around, TICK_RADIUS, room, taken) or around[1]
        if layout.zones:
            taken.append(_square(tick, TICK_RADIUS))
        marks.append(EndMarks(number, coin, tick))
    return marks


def pins(snapshot: Snapshot, tiles: Iterable[Tile]) -> Iterator[tuple[Tile, Vector2]]:
    """Yield a place for a face beside each of these laid tiles, unless it is hemmed in."""
    taken, radius = snapshot.tile_rects, snapshot.regions.end_number_radius
    for number, coin, tick in end_marks(snapshot):
        taken.append(_square(number, radius))
        if snapshot.layout.zones:
            taken += [_square(coin, COIN_RADIUS), _square(tick, TICK_RADIUS)]
    for tile in tiles:
        rect = snapshot.pose(snapshot.layout.laid[tile]).rect
        reach, half = rect.inflate(*[2 * (PIN_RADIUS + _AIR + 2)] * 2), min(rect.size) / 2
        along = Vector2(1, 0) if rect.width > rect.height else Vector2(0, 1)
        middles = [
            Vector2(at) for at in (reach.midtop, reach.midbottom, reach.midleft, reach.midright)
        ]
        sides, ends = (middles[:2], middles[2:]) if along.x else (middles[2:], middles[:2])
        places = [*sides, *(side + along * way for side in sides for way in (-half, half)), *ends]
        if at := _first_clear(places, PIN_RADIUS, snapshot.regions.felt.inflate(12, 12), taken):
            taken.append(_square(at, PIN_RADIUS))
            yield tile, at


def _first_clear(
    places: Iterable[Vector2], radius: float, room: FRect, taken: list[FRect]
) -> Vector2 | None:
    squares = ((at, _square(at, radius - 1)) for at in places)
    return next((at for at, it in squares if room.contains(it) and it.collidelist(taken) < 0), None)


def _square(centre: Vector2, radius: float) -> FRect:
    return FRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius)
