"""The racks: the tray and the viewer's tiles on it, and the other seats' at their places."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.tiles import Tile
from game.layout.chairs import Chair
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import (
    AMBER,
    BLACK,
    CORAL,
    CREAM,
    GOLD,
    NIGHT,
    WINE,
    Colour,
    mixed,
    veiled,
)
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle
from game.ui.table.layers.seats import CUE_RADIUS, LOOKER_RADIUS
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Tone
from game.ui.table.timeline import Step
from game.ui.tween import Pose, smooth, staggered
from game.ui.widgets.boxes import FILL, column, inset, row

_TRAY = (48, 25, 14)
_LOOKER, _CUE, _HOW = (
    TextStyle(14, CREAM, "Bold"),
    TextStyle(36, CREAM, DISPLAY_FACE),
    TextStyle(16, CREAM),
)


def draw_tray(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the tray under the rack. Between people it has the face and colour of whoever looks."""
    regions, state, looker = snapshot.regions, snapshot.state, snapshot.view.seat
    if state.covered_for is not None:
        _draw_cue(canvas, snapshot, state.covered_for)
    elif regions.shared and looker is not None and not snapshot.view.result:
        colour = snapshot.colour(looker)
        _draw_empty_tray(canvas, regions.rack_tray, colour)
        face, name = column(inset(regions.looker, 4, 8), [FILL, canvas.line_height(_LOOKER)], gap=0)
        snapshot.players.draw_face(canvas, looker, face.center, LOOKER_RADIUS, colour)
        canvas.label(snapshot.words.names[looker], _LOOKER, name, "center")
    elif state.caption and state.caption.tone is Tone.URGENT and looker is not None:
        canvas.box(regions.rack_tray, WINE, 12, CORAL, 3)
    else:
        canvas.box(regions.rack_tray, _TRAY, 12, mixed(_TRAY, AMBER, 0.35))


def draw_own_rack(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the viewer's tiles, with a frame behind a picked one and a gap for a dragged one."""
    if snapshot.view.result:
        return
    if dragged := snapshot.dragged_tile:
        canvas.box(snapshot.rack_homes[dragged].rect, veiled(BLACK, 0.35), 8)
    elif snapshot.selection:
        picked = snapshot.rack_poses[snapshot.selection.tile].rect
        canvas.box(picked.inflate(11, 16).move(0, 2), GOLD, 11, CREAM, 1.5)
    canvas.tiles(tile for tile in own_tiles(snapshot) if not tile.lift)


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
    view, regions = snapshot.view, snapshot.regions
    if view.result:
        return
    tray_is_taken = bool(view.rack) or snapshot.state.covered_for is not None
    for seat, count in enumerate(view.position.counts):
        chair, faces = snapshot.chairs[seat], view.racks[seat]
        if seat != view.seat and not (
            chair is Chair.BOTTOM and tray_is_taken and not regions.shared
        ):
            poses = regions.rack_poses(chair, count, face_up=bool(faces))
            canvas.tiles(map(PlacedTile, faces or (None,) * count, poses))


def draw_turn_up(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the racks turning up at their places, one after another, unless they go on the felt."""
    view = snapshot.view
    if not view.result or snapshot.counting_out:
        return
    for place, seat in enumerate(view.rules.seats_from(snapshot.home)):
        held = held_at_the_end(snapshot, seat)
        share = staggered(snapshot.progress(Step.TURN_UP), place, view.rules.seats)
        laid = snapshot.regions.rack_poses(snapshot.chairs[seat], len(held), face_up=True)
        for (tile, start), stop in zip(held.items(), laid, strict=True):
            if seat == view.seat and snapshot.chairs[seat] is Chair.BOTTOM:
                canvas.tiles([PlacedTile(tile, start)])
            else:
                canvas.tiles([PlacedTile(tile, start.toward(stop, smooth(share)), up=share)])


def held_at_the_end(snapshot: Snapshot, seat: int) -> dict[Tile, Pose]:
    """Return the tiles that a seat was left with, and where each was as the hand ended."""
    result = snapshot.view.result
    assert result is not None, "the hand isn't over"
    if seat == snapshot.view.seat:
        return dict(snapshot.rack_homes)
    poses = snapshot.regions.rack_poses(snapshot.chairs[seat], len(result.left[seat]))
    return dict(zip(result.left[seat], poses, strict=True))


def _draw_empty_tray(canvas: Canvas, tray: FRect, colour: Colour) -> None:
    canvas.box(tray, mixed(NIGHT, colour, 0.14), 12, colour, 3)


def _draw_cue(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    """Ask someone to take the screen. It is no button, so a stray click here shows nothing."""
    regions, colour = snapshot.regions, snapshot.colour(seat)
    _draw_empty_tray(canvas, regions.rack_tray, colour)
    room = inset(regions.rack_tray.clip(regions.window), 12, 5)
    face, words = row(room, [2 * CUE_RADIUS, FILL], gap=14)
    snapshot.players.draw_face(canvas, seat, face.center, CUE_RADIUS, colour)
    below = canvas.paragraph_height(snapshot.state.cue, _HOW, words)
    _, name, how, _ = column(words, [FILL, 44, below + 1, FILL], gap=0)
    canvas.label(snapshot.words.full_names[seat], _CUE._replace(colour=colour), name)
    canvas.paragraph(snapshot.state.cue, _HOW, how)
