"""Arrows that show moves, and rings around the things that a lesson speaks of."""

from pygame import FRect, Vector2

from game.engine.notation import parse_tile
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, GOLD, Colour, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.marks import COIN_RADIUS, end_marks
from game.ui.table.snapshot import Snapshot

_PITCH, _WING = 24, 10  # between the chevrons of an arrow, and from the middle of one to its edge
_LABEL = TextStyle(15, COFFEE, "Bold")


def draw_goals(canvas: Canvas, snapshot: Snapshot) -> None:
    """Ring the place that each arrow points to. The marks at that end go over the ring."""
    if not snapshot.dragged_tile:
        for play, colour, _ in snapshot.state.arrows:
            _draw_ring(canvas, snapshot.pose(snapshot.layout.spot_for(play)).rect, colour)


def draw_arrows_and_rings(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.state.arrows and not snapshot.dragged_tile:
        _draw_moves(canvas, snapshot)
    for thing in snapshot.state.rings:
        _draw_ring(canvas, _place_of(snapshot, thing))


def _draw_moves(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw each move from its tile to its place. Its label stands at the arrow's foot."""
    felt, radius = snapshot.regions.felt, snapshot.regions.end_number_radius
    numbers = [
        FRect(0, 0, 2 * radius, 2 * radius).move_to(center=n) for n, _, _ in end_marks(snapshot)
    ]
    labels: list[FRect] = []
    # From the left, so that two labels that are pushed apart keep their tiles' order.
    arrows = sorted(snapshot.state.arrows, key=lambda arrow: snapshot.rack_homes[arrow.play.tile].x)
    for play, colour, text in arrows:
        start = snapshot.rack_homes[play.tile].rect.move(0, -2)
        goal = snapshot.pose(snapshot.layout.spot_for(play)).rect
        _draw_ring(canvas, start.inflate(2, 4), colour)
        foot = Vector2(start.centerx, felt.bottom - 16)  # clear of the name plate
        if text:
            label = FRect(
                0, 0, canvas.text_width(text, _LABEL) + 20, canvas.line_height(_LABEL) + 4
            )
            label = label.move_to(center=foot).clamp(felt)
            if (earlier := label.collidelist(labels)) >= 0:
                overlap = labels[earlier].right + 4 - label.left
                labels[earlier].x -= overlap / 2
                label.x += overlap / 2
            labels.append(label)
        _draw_arrow(canvas, foot, goal.inflate(30, 30), colour, [*snapshot.tile_rects, *numbers])
    labelled = [arrow for arrow in arrows if arrow.label]
    for (_, colour, text), label in zip(labelled, labels, strict=True):
        canvas.box(label, colour, 10, COFFEE)
        canvas.text(text, _LABEL, label.move(0, -1).center)


def _draw_ring(canvas: Canvas, rect: FRect, colour: Colour = GOLD) -> None:
    edge = min(12, min(rect.size) / 4)  # thin on a small tile, so as not to hide its neighbours
    canvas.box(rect.inflate(edge, edge), veiled(COFFEE, 0), edge + 1, COFFEE, edge / 2)
    canvas.box(rect.inflate(edge - 2, edge - 2), veiled(colour, 0), edge, colour, edge / 2 - 1.5)


def _place_of(snapshot: Snapshot, thing: str) -> FRect:
    """Return where the named thing is in the window.

    It is `rack`, `tray`, `pad`, `seat N`, `tiles N`, `slip N`, `end N`, `zone N`,
    `coin N` or a tile.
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
            count, face_up = snapshot.view.position.counts[int(seat)], bool(snapshot.view.result)
            poses = regions.rack_poses(snapshot.chairs[int(seat)], count, face_up=face_up)
            return poses[0].rect.unionall([pose.rect for pose in poses])
        case ["end", arm]:
            side = 2 * regions.end_number_radius + 4
            return FRect(0, 0, side, side).move_to(center=end_marks(snapshot)[int(arm)].number)
        case ["slip", seat]:
            return regions.slip(snapshot.chairs[int(seat)])
        case ["coin", seat]:
            side = 2 * COIN_RADIUS + 4
            return FRect(0, 0, side, side).move_to(center=end_marks(snapshot)[int(seat)].coin)
        case ["zone", seat]:
            return snapshot.zone_rect(int(seat)).inflate(-18, -18)
    tile = parse_tile(thing)
    if tile in snapshot.layout.laid:
        return snapshot.pose(snapshot.layout.laid[tile]).rect
    return snapshot.rack_homes[tile].rect.inflate(0, 2).move(0, -1)


def _draw_arrow(
    canvas: Canvas, start: Vector2, goal: FRect, colour: Colour, marks: list[FRect]
) -> None:
    """Draw a curved row of chevrons from `start` to `goal`, which breaks off at each of `marks`."""
    stop = Vector2(goal.center)
    bend = Vector2(start.x + (stop.x - start.x) * 0.1, stop.y + (start.y - stop.y) * 0.35)
    curve = (start.lerp(bend, n / 200).lerp(bend.lerp(stop, n / 200), n / 200) for n in range(201))
    last = stop
    for point in reversed([point for point in curve if not goal.collidepoint(point)]):
        if point.distance_to(last) < _PITCH:
            continue
        ahead, last = (last - point).normalize() * _WING, point
        if FRect(0, 0, 2 * _WING + 2, 2 * _WING + 2).move_to(center=point).collidelist(marks) < 0:
            side = ahead.rotate(90)
            outline = [ahead * 0.8, side - ahead * 0.2, side - ahead * 0.8, ahead * 0.1]
            outline += [-side - ahead * 0.8, -side - ahead * 0.2]
            canvas.polygon([(point.x + x, point.y + y) for x, y in outline], colour)
