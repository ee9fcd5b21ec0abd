"""The tiles that have been played, and the places where the selected one may go."""

from pygame import FRect

from game.engine.actions import Play
from game.layout.geometry import Point
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GOLD, WHITE, veiled
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.labels import Label
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import ease
from game.ui.widgets.tooltip import explain


def draw_flying_tile(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the tile being played. Unless it is the viewer's, it leaves its rack face down."""
    played, source = snapshot.arriving, snapshot.takeoff
    if played is None:
        return
    share = ease(snapshot.progress(Step.PLAY))
    # Always from the end of the rack, which says nothing about how its owner keeps it.
    count = snapshot.view.position.counts[played.seat] + 1
    start = source or snapshot.regions.rack_poses(snapshot.chairs[played.seat], count)[-1]
    pose = start.toward(snapshot.pose(snapshot.layout.laid[played.tile]), share)
    canvas.tiles([PlacedTile(played.tile, pose, 1 if source else min(1, share * 1.5), 1 - share)])


def draw_laid_tiles(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the tiles on the felt, with a ring around the last."""
    lying = snapshot.lying_tiles
    turns = reversed(snapshot.view.position.turns)
    last = next(((seat, move.tile) for seat, move in turns if isinstance(move, Play)), None)
    canvas.tiles(PlacedTile(tile, pose) for tile, pose in lying.items())
    if last and last[1] in lying:
        ring = lying[last[1]].rect.inflate(5, 7).move(0, 1)
        # In a zone, a seat's colour says whose arm it is.
        colour = WHITE if snapshot.layout.zones else snapshot.colour(last[0])
        canvas.box(ring, veiled(colour, 0), snapshot.camera.unit * 0.2, colour, 3)


def draw_salida_label(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a word under the salida, or an invitation under its empty place."""
    salida = snapshot.view.position.board.salida
    if salida is None:
        _draw_invitation_to_lead(canvas, snapshot)
    elif not snapshot.layout.zones and not snapshot.arriving and not _may_be_crossed(snapshot):
        below = snapshot.pose(snapshot.layout.laid[salida]).rect.move(0, 9).midbottom
        text, style = snapshot.words("table.salida"), TextStyle(13, CREAM, "Italic")
        rect = FRect(0, 0, canvas.text_width(text, style), canvas.line_height(style))
        rect.midtop = below
        if rect.inflate(0, -4).collidelist([*snapshot.tile_rects, *snapshot.end_rects]) < 0:
            canvas.text(text, style, rect.center)
            if not snapshot.selection:
                explain(canvas, snapshot.words, rect, "salida")


def _may_be_crossed(snapshot: Snapshot) -> bool:
    """Return whether a banner, an arrow or a ring might lie over the salida's label."""
    return snapshot.step is Step.CALL or bool(snapshot.state.arrows or snapshot.state.rings)


def _draw_invitation_to_lead(canvas: Canvas, snapshot: Snapshot) -> None:
    viewers_lead = snapshot.state.playable and snapshot.view.legal and snapshot.turn is not None
    if viewers_lead and not snapshot.selection and snapshot.step is None:
        # A hint's ring takes the middle, and its arrow comes from below.
        rise = 2 if snapshot.state.arrows or snapshot.layout.zones else 0
        at = snapshot.camera.pixel(Point(0, -rise * 1.05))
        label = Label(snapshot.words("table.lead_here"), style=TextStyle(17))
        label.draw_near(canvas, at, snapshot.regions.felt)


def draw_targets(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw a glow on each place where the selected tile may go."""
    if not snapshot.selection:
        return
    for play in snapshot.view.plays:
        if play.tile == snapshot.selection.tile:
            rect = snapshot.pose(snapshot.layout.spot_for(play)).rect.inflate(7, 7)
            aimed = play == snapshot.selection.target
            canvas.glow(rect.inflate(8, 8), veiled(GOLD, 0.85 if aimed else 0.6), 14)
            fill = veiled(CREAM, 0.75) if aimed else veiled(GOLD, 0.25)
            canvas.box(rect, fill, snapshot.camera.unit * 0.22, GOLD, 2.5)
