"""The racks: the viewer's own, the others face down, and all of them turned up to be counted."""

from collections.abc import Iterator

from game.engine.tiles import Tile, weight
from game.layout.chairs import Chair
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, CREAM, GOLD, WHITE, veiled
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import smooth, staggered

_SUM = TextStyle(15, CREAM, "Bold")


def draw_own_rack(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the viewer's tiles, with a shaded gap for one that is being dragged."""
    if snapshot.view.result:
        return
    if dragged := snapshot.dragged_tile:
        canvas.box(snapshot.rack_homes[dragged].rect, veiled(BLACK, 0.35), 8)
    canvas.tiles(tile for tile in own_tiles(snapshot) if not tile.lift)
    if snapshot.selection and not dragged:
        _draw_picked_tile(canvas, snapshot, snapshot.selection.tile)


def _draw_picked_tile(canvas: Canvas, snapshot: Snapshot, picked: Tile) -> None:
    """Draw the picked tile over its neighbours, in a glowing frame.

    The frame is like those of the places where the tile may go.
    """
    for placed in own_tiles(snapshot):
        if placed.face == picked:
            frame = placed.pose.rect.inflate(20, 16).move(0, 3)
            canvas.glow(frame.inflate(14, -4), veiled(WHITE, 0.9), 9)
            canvas.box(frame, GOLD, 12, COFFEE, 2)
            canvas.tiles([placed])


def draw_dragged_tile(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.dragged_tile:
        canvas.tiles(tile for tile in own_tiles(snapshot) if tile.lift)


def own_tiles(snapshot: Snapshot) -> Iterator[PlacedTile]:
    """Yield the viewer's tiles as they are to be drawn.

    On the viewer's turn, those that can't be played are dimmed if the viewer wants that.
    """
    on_turn = snapshot.turn == snapshot.view.seat and snapshot.step is not Step.PLAY
    marking = on_turn and snapshot.preferences.marking == "marked"
    playable = snapshot.playable_tiles
    for tile, pose in snapshot.rack_poses.items():
        lift = 1 if tile == snapshot.dragged_tile else 0
        yield PlacedTile(tile, pose, lift=lift, dim=marking and tile not in playable)


def draw_other_racks(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the other seats' racks, face down unless the view has their tiles."""
    view = snapshot.view
    if view.result:
        return
    bottom_is_taken = bool(view.rack) or snapshot.state.covered_for is not None
    for seat, count in enumerate(view.position.counts):
        chair = snapshot.chairs[seat]
        if seat != view.seat and not (chair is Chair.BOTTOM and bottom_is_taken):
            faces = view.racks[seat] or (None,) * count
            canvas.tiles(map(PlacedTile, faces, snapshot.regions.rack_poses(chair, count)))


def draw_turn_up(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the racks turning up one after another at the end of a hand, each with its sum."""
    view = snapshot.view
    if not view.result:
        return
    for place, seat in enumerate(view.rules.seats_from(snapshot.home)):
        rack = tuple(snapshot.rack_homes) if seat == view.seat else view.result.left[seat]
        share = staggered(snapshot.progress(Step.TURN_UP), place, view.rules.seats)
        canvas.tiles(_turning_up(snapshot, seat, rack, share))
        if share == 1 and rack:
            chair = snapshot.chairs[seat]
            anchor = "midleft" if chair is Chair.TOP else "midtop"
            room = snapshot.regions.sum_box(chair, len(rack))
            written = narration.rack_sum(rack)
            if canvas.paragraph_height(written, _SUM, room.move_to(height=999)) > room.height:
                written = f"= {weight(rack)}"
            if room.height >= canvas.line_height(_SUM):  # the plate has the total too
                canvas.paragraph(written, _SUM, room, anchor)


def _turning_up(
    snapshot: Snapshot, seat: int, rack: tuple[Tile, ...], share: float
) -> Iterator[PlacedTile]:
    chair = snapshot.chairs[seat]
    held = snapshot.regions.rack_poses(chair, len(rack))
    laid = snapshot.regions.rack_poses(chair, len(rack), counting=True)
    for tile, start, stop in zip(rack, held, laid, strict=True):
        if seat == snapshot.view.seat:  # these are face up already
            yield PlacedTile(tile, snapshot.rack_homes[tile].toward(stop, smooth(share)))
        else:
            yield PlacedTile(tile, start.toward(stop, smooth(share)), up=share)
