"""Arrows that show moves, and rings around the things that a lesson speaks of."""

from pygame import FRect, Vector2

from game.engine.notation import parse_tile
from game.layout.geometry import Point
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, GOLD, Colour, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Arrow

_DOT_PITCH = 17


def draw_arrows_and_rings(canvas: Canvas, snapshot: Snapshot) -> None:
    if not snapshot.dragged_tile:
        for number, arrow in enumerate(snapshot.state.arrows):
            _draw_move(canvas, snapshot, arrow, number)
    for thing in snapshot.state.rings:
        _draw_ring(canvas, _place_of(snapshot, thing))


def _draw_move(canvas: Canvas, snapshot: Snapshot, arrow: Arrow, number: int) -> None:
    play, colour, label = arrow
    start = snapshot.rack_homes[play.tile].rect.move(0, -4)
    goal = snapshot.pose(snapshot.layout.spot_for(play)).rect
    for rect in (start.inflate(4, 10), goal):
        _draw_ring(canvas, rect, colour)
    foot = Vector2(start.centerx, snapshot.regions.felt.bottom - 16)  # clear of the name plate
    _draw_arrow(canvas, foot, goal.inflate(18, 18), colour)
    if label:
        style = TextStyle(15, COFFEE, "Bold")
        tag = FRect(0, 0, canvas.text_width(label, style) + 16, 24)
        tag.center = (foot.x, foot.y - 33 + 27 * number)  # two arrows may start from one tile
        canvas.box(tag, colour, 10, COFFEE)
        canvas.text(label, style, (tag.centerx, tag.centery - 1))


def _draw_ring(canvas: Canvas, rect: FRect, colour: Colour = GOLD) -> None:
    edge = min(12, min(rect.size) / 4)  # thin on a small tile, so as not to hide its neighbours
    canvas.box(rect.inflate(edge, edge), veiled(COFFEE, 0), edge + 1, COFFEE, edge / 2)
    canvas.box(rect.inflate(edge - 2, edge - 2), veiled(colour, 0), edge, colour, edge / 2 - 1.5)


def _place_of(snapshot: Snapshot, thing: str) -> FRect:
    """Where something is: `rack`, `tray`, `pad`, `seat N`, `tiles N`, `end N`, `zone N`, a tile."""
    regions = snapshot.regions
    match thing.split():
        case ["rack"]:
            first, *rest = (pose.rect for pose in snapshot.rack_homes.values())
            return first.unionall(rest).inflate(0, 6).move(0, -2)
        case ["tray"]:
            return regions.tray
        case ["pad"]:
            return regions.pad
        case ["seat", seat]:
            return regions.plate(snapshot.chairs[int(seat)])
        case ["tiles", seat]:
            count, counting = snapshot.view.position.counts[int(seat)], bool(snapshot.view.result)
            poses = regions.rack_poses(snapshot.chairs[int(seat)], count, counting=counting)
            return poses[0].rect.unionall([pose.rect for pose in poses])
        case ["end", arm]:
            return snapshot.pose(snapshot.layout.slots[int(arm)]).rect
        case ["zone", seat]:
            sign, unit = snapshot.layout.zones[int(seat)].sign, snapshot.camera.unit
            corner = snapshot.camera.pixel(Point(sign.left, sign.top))
            return FRect(corner, (sign.width * unit, sign.height * unit)).inflate(-8, 0)
    tile = parse_tile(thing)
    if tile in snapshot.layout.laid:
        return snapshot.pose(snapshot.layout.laid[tile]).rect
    return snapshot.rack_homes[tile].rect.inflate(0, 6).move(0, -2)


def _draw_arrow(canvas: Canvas, start: Vector2, goal: FRect, colour: Colour) -> None:
    """Dotted, so that it hides little of what it crosses."""
    stop = Vector2(goal.center)
    bend = Vector2(start.x + (stop.x - start.x) * 0.1, stop.y + (start.y - stop.y) * 0.35)
    curve = (start.lerp(bend, n / 200).lerp(bend.lerp(stop, n / 200), n / 200) for n in range(201))
    path = [point for point in curve if not goal.collidepoint(point)]
    if len(path) < 2:
        return
    tip, last = path[-1], start + Vector2(0, _DOT_PITCH)
    for point in path:
        if point.distance_to(last) >= _DOT_PITCH and point.distance_to(tip) > 26:
            canvas.disc((point.x, point.y), 5.5, colour, COFFEE)
            last = point
    heading = (stop - tip).normalize()
    for size, ink in ((30, COFFEE), (22, colour)):
        nose = tip + heading * (size - 22) / 2
        corners = (nose, nose - heading.rotate(28) * size, nose - heading.rotate(-28) * size)
        canvas.polygon([(x, y) for x, y in corners], ink)
