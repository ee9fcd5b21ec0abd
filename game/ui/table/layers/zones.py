"""Longana's cloth: each zone marked out on it and joined to its owner's plate, and the hub."""

from pygame import FRect

from game.layout.geometry import ORIGIN
from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE
from game.ui.table.regions import SIDES
from game.ui.table.snapshot import Snapshot

_JOIN, _REACH = 56, 15  # the width of the tongue from a plate, and how far it lies into the zone
_PADLOCK = 22


def draw_zones(canvas: Canvas, snapshot: Snapshot) -> None:
    for seat in range(len(snapshot.layout.zones)):
        rect = snapshot.zone_rect(seat)
        zone_marks.draw_zone(canvas, rect, snapshot.colour(seat), snapshot.openness[seat])
        _draw_join(canvas, snapshot, seat, rect)
    if snapshot.layout.zones:
        zone_marks.draw_hub(canvas, snapshot.camera.pixel(ORIGIN), snapshot.camera.unit)


def _draw_join(canvas: Canvas, snapshot: Snapshot, seat: int, zone: FRect) -> None:
    """Draw a pointed tongue from the plate into the zone, along the rail if they aren't level."""
    chair, colour = snapshot.chairs[seat], snapshot.colour(seat)
    plate, out = snapshot.regions.plate(chair), chair.value
    x, y = (
        FRect(0, 0, _JOIN, _JOIN).move_to(center=plate.center).clamp(zone.inflate(-20, -20)).center
    )
    if chair in SIDES:
        x = zone.centerx + out.x * (zone.width / 2 - 2)
    else:
        y = zone.centery + out.y * (zone.height / 2 - 2)
    across_x, across_y = abs(out.y) * _JOIN / 2, abs(out.x) * _JOIN / 2
    base = FRect(x - across_x, y - across_y, 2 * across_x, 2 * across_y)
    strap = base.union(base.clamp(plate.inflate(-8, -8)))
    if chair in SIDES and not plate.top <= base.top <= base.bottom <= plate.bottom:
        strap = FRect(x + out.x * 8 - 7, strap.top, 14, strap.height)
    canvas.box(strap, colour, 1)
    point = (x - out.x * _REACH, y - out.y * _REACH)
    root = base.move(2 * out.x, 2 * out.y)  # under the strap, or a seam would show
    canvas.polygon([root.topleft, base.topleft, point, base.bottomright, root.bottomright], colour)
    if chair in SIDES:  # these plates have no room for their padlocks
        gate = (x + out.x * 4, y - 1)
        zone_marks.draw_padlock(canvas, gate, _PADLOCK, COFFEE, snapshot.openness[seat])
