"""Arrows that show moves, and rings around the things that a lesson speaks of."""

from pygame import FRect, Vector2

from game.engine.notation import parse_tile
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, GOLD, Colour, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.labels import Label
from game.ui.table.layers.zones import sign_rects
from game.ui.table.snapshot import Snapshot

_DOT_PITCH = 17


def draw_arrows_and_rings(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.state.arrows and not snapshot.dragged_tile:
        _draw_moves(canvas, snapshot)
    for thing in snapshot.state.rings:
        _draw_ring(canvas, _place_of(canvas, snapshot, thing))


def _draw_moves(canvas: Canvas, snapshot: Snapshot) -> None:
    felt, arrows = snapshot.regions.felt, snapshot.state.arrows
    written, goals = sign_rects(canvas, snapshot), []
    marks = [*written, *(snapshot.pose(slot).rect for slot in snapshot.layout.slots)]
    for play, colour, _ in arrows:
        start = snapshot.rack_homes[play.tile].rect.move(0, -2)
        goals.append(snapshot.pose(snapshot.layout.spot_for(play)).rect)
        _draw_ring(canvas, start.inflate(2, 4), colour)
        _draw_ring(canvas, goals[-1], colour)
        foot = Vector2(start.centerx, felt.bottom - 16)  # clear of the name plate
        _draw_arrow(canvas, foot, goals[-1].inflate(18, 18), colour, marks)
    for (_, colour, text), goal in zip(arrows, goals, strict=True):
        if text:
            label = Label(text, colour, COFFEE, TextStyle(15, COFFEE, "Bold"))
            ends = [*snapshot.end_rects, *(each.inflate(16, 16) for each in goals), *written]
            written.append(
                label.draw_near(
                    canvas, goal.center, felt.inflate(-16, -16), ends, snapshot.tile_rects
                )
            )


def _draw_ring(canvas: Canvas, rect: FRect, colour: Colour = GOLD) -> None:
    edge = min(12, min(rect.size) / 4)  # thin on a small tile, so as not to hide its neighbours
    canvas.box(rect.inflate(edge, edge), veiled(COFFEE, 0), edge + 1, COFFEE, edge / 2)
    canvas.box(rect.inflate(edge - 2, edge - 2), veiled(colour, 0), edge, colour, edge / 2 - 1.5)


def _place_of(canvas: Canvas, snapshot: Snapshot, thing: str) -> FRect:
    """Return where the named thing is in the window.

    It is `rack`, `tray`, `pad`, `seat N`, `tiles N`, `end N`, `zone N` or a tile.
    """
    regions = snapshot.regions
    match thing.split():
        case ["rack"]:
            first, *rest = (pose.rect for pose in snapshot.rack_homes.values())
            return first.unionall(rest).inflate(0, 2).move(0, -1)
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
            return sign_rects(canvas, snapshot)[int(seat)]
    tile = parse_tile(thing)
    if tile in snapshot.layout.laid:
        return snapshot.pose(snapshot.layout.laid[tile]).rect
    return snapshot.rack_homes[tile].rect.inflate(0, 2).move(0, -1)


def _draw_arrow(
    canvas: Canvas, start: Vector2, goal: FRect, colour: Colour, marks: list[FRect]
) -> None:
    """Draw a curved arrow from `start` to `goal`.

    It is dotted, so that it hides little of what it crosses, and broken at each of the `marks`.
    """
    stop = Vector2(goal.center)
    bend = Vector2(start.x + (stop.x - start.x) * 0.1, stop.y + (start.y - stop.y) * 0.35)
    curve = (start.lerp(bend, n / 200).lerp(bend.lerp(stop, n / 200), n / 200) for n in range(201))
    path = [point for point in curve if not goal.collidepoint(point)]
    if len(path) < 2:
        return
    tip, last = path[-1], start + Vector2(0, _DOT_PITCH)
    for point in path:
        if point.distance_to(last) >= _DOT_PITCH and point.distance_to(tip) > 26:
            if FRect(0, 0, 12, 12).move_to(center=point).collidelist(marks) < 0:
                canvas.disc((point.x, point.y), 5.5, colour, COFFEE)
            last = point
    heading = (stop - tip).normalize()
    for size, ink in ((30, COFFEE), (22, colour)):
        nose = tip + heading * (size - 22) / 2
        corners = (nose, nose - heading.rotate(28) * size, nose - heading.rotate(-28) * size)
        canvas.polygon([(x, y) for x, y in corners], ink)
