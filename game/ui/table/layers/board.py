"""The tiles that have been played, and the marks on and around them."""

from game.engine.actions import Play
from game.engine.events import Played
from game.engine.outcome import End
from game.engine.tiles import Tile
from game.layout.geometry import Point
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CORAL, CREAM, GOLD, WINE, veiled
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step
from game.ui.tween import Pose, ease
from game.ui.widgets.tooltip import explain


def draw_flying_tile(canvas: Canvas, snapshot: Snapshot) -> None:
    """The tile being played. Unless it is the viewer's, it leaves its rack face down."""
    played, source = _arriving(snapshot), snapshot.takeoff
    if played is None:
        return
    share = ease(snapshot.progress(Step.PLAY))
    # Always from the end of the rack, which says nothing about how its owner keeps it.
    count = snapshot.view.position.counts[played.seat] + 1
    start = source or snapshot.regions.rack_poses(snapshot.chairs[played.seat], count)[-1]
    pose = start.toward(snapshot.pose(snapshot.layout.laid[played.tile]), share)
    canvas.tiles([PlacedTile(played.tile, pose, 1 if source else min(1, share * 1.5), 1 - share)])


def _arriving(snapshot: Snapshot) -> Played | None:
    return None if snapshot.done(Step.PLAY) else snapshot.timeline.event(Played)


def draw_laid_tiles(canvas: Canvas, snapshot: Snapshot) -> None:
    """The tiles on the felt, with a ring around the last."""
    arriving = _arriving(snapshot)
    laid = snapshot.layout.laid.items()
    lying = {
        tile: snapshot.pose(spot) for tile, spot in laid if not arriving or tile != arriving.tile
    }
    turns = reversed(snapshot.view.position.turns)
    last = next(((seat, move.tile) for seat, move in turns if isinstance(move, Play)), None)
    canvas.tiles(PlacedTile(tile, pose) for tile, pose in lying.items())
    if last and last[1] in lying:
        ring = lying[last[1]].rect.inflate(5, 7).move(0, 1)
        colour = snapshot.colour(last[0])
        canvas.box(ring, veiled(colour, 0), snapshot.camera.unit * 0.2, colour, 3)


def draw_marks(canvas: Canvas, snapshot: Snapshot) -> None:
    """The number that each arm needs, and a label on the salida or on its empty place."""
    arriving, salida = _arriving(snapshot), snapshot.view.position.board.salida
    if salida is None:
        _draw_invitation_to_lead(canvas, snapshot)
    elif not snapshot.layout.zones and not arriving:
        _draw_salida_label(canvas, snapshot, salida)
    for arm in range(len(snapshot.layout.tips)):
        if not arriving or arriving.arm not in (arm, None):
            _draw_end(canvas, snapshot, arm)


def _draw_salida_label(canvas: Canvas, snapshot: Snapshot, salida: Tile) -> None:
    at = snapshot.camera.pixel(Point(0, snapshot.layout.laid[salida].box.bottom + 0.42))
    label = canvas.text(snapshot.words("table.salida"), TextStyle(13, CREAM, "Italic"), at)
    if not snapshot.selection:
        explain(canvas, snapshot.words, label, "salida")


def _draw_invitation_to_lead(canvas: Canvas, snapshot: Snapshot) -> None:
    viewers_lead = snapshot.state.playable and snapshot.view.legal and snapshot.turn is not None
    if not viewers_lead or snapshot.selection or snapshot.step is not None:
        return
    at = snapshot.camera.pixel(Point(0, 0))
    text, style = snapshot.words("table.lead_here"), TextStyle(17)
    width = canvas.text_width(text, style) + 30
    canvas.box(Pose(*at, 36).rect.inflate(width - 72, 0), veiled(COFFEE, 0.7), 18)
    canvas.text(text, style, at)


def draw_targets(canvas: Canvas, snapshot: Snapshot) -> None:
    """A glow on each place where the selected tile may go."""
    if not snapshot.selection:
        return
    for play in snapshot.view.plays:
        if play.tile == snapshot.selection.tile:
            rect = snapshot.pose(snapshot.layout.spot_for(play)).rect.inflate(7, 7)
            aimed = play == snapshot.selection.target
            canvas.glow(rect.inflate(8, 8), veiled(GOLD, 0.85 if aimed else 0.6), 14)
            fill = veiled(CREAM, 0.75) if aimed else veiled(GOLD, 0.25)
            canvas.box(rect, fill, snapshot.camera.unit * 0.22, GOLD, 2.5)


def _draw_end(canvas: Canvas, snapshot: Snapshot, arm: int) -> None:
    """The number that an arm needs: in red once it is known that nobody has it."""
    result = snapshot.view.result
    if result and result.end is End.DOMINO:
        return
    dead = result and snapshot.done(Step.LAST_LOOK)
    tip = snapshot.layout.tips[arm]
    slot, _ = tip.lay(double=False)
    selected = snapshot.selection.tile if snapshot.selection else None
    if selected and selected.is_double and Play(selected, arm) in snapshot.view.legal:
        at = snapshot.camera.pixel(tip.lay(double=True)[0].centre)
    else:
        at = snapshot.camera.pixel(slot.near)
    owner = snapshot.view.rules.owner_of(arm)
    rim = CREAM if owner is None else snapshot.colour(owner)
    radius = snapshot.camera.unit * 0.41
    canvas.disc(at, radius, WINE if dead else COFFEE, CORAL if dead else rim)
    number = str(snapshot.view.position.board.ends[arm])
    canvas.text(number, TextStyle(round(radius * 1.3), CREAM, "Bold"), (at[0], at[1] - 0.5))
