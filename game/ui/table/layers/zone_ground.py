"""The ground of Longana's table: each zone and its join to its owner, the tracks and the hub."""

from pygame import FRect

from game.layout.chairs import Chair
from game.layout.geometry import ORIGIN
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas
from game.ui.table.snapshot import Snapshot

_JOIN = 44


def draw_zones(canvas: Canvas, snapshot: Snapshot) -> None:
    for seat in range(len(snapshot.layout.zones)):
        rect = snapshot.zone_rect(seat)
        zone_marks.draw_zone(canvas, rect, snapshot.colour(seat), snapshot.openness[seat])
        _draw_join(canvas, snapshot, seat, rect)


def draw_tracks_and_hub(canvas: Canvas, snapshot: Snapshot) -> None:
    if not snapshot.layout.zones:
        return
    lying = snapshot.lying_tiles
    zone_marks.draw_hub(canvas, snapshot.camera.pixel(ORIGIN), snapshot.camera.unit)
    for seat, arm in enumerate(snapshot.layout.board.arms):
        tiles = (lying[tile].rect for tile in arm.tiles if tile in lying)
        zone_marks.draw_track(canvas, tiles, snapshot.colour(seat))


def _draw_join(canvas: Canvas, snapshot: Snapshot, seat: int, zone: FRect) -> None:
    """Draw a tab from the name plate into the zone. If they aren't level, it runs along the rim."""
    chair, colour = snapshot.chairs[seat], snapshot.colour(seat)
    plate, heading = snapshot.regions.plate(chair), chair.value
    size = (22, _JOIN) if chair in (Chair.LEFT, Chair.RIGHT) else (2 * _JOIN, 16)
    at_the_plate = FRect((0, 0), size).move_to(center=plate.center)
    in_the_zone = at_the_plate.clamp(zone.inflate(-28, -28))
    tab = in_the_zone.move(heading.x * 28, heading.y * 24)
    canvas.box(tab, colour, 5)
    if not tab.colliderect(plate.inflate(-24 * abs(heading.y), -24 * abs(heading.x))):
        rim = FRect(0, 0, 8, 8).move_to(center=tab.center).move(heading.x * 7, heading.y * 4)
        canvas.box(rim.union(rim.clamp(plate.inflate(16, 16))), colour, 3)
