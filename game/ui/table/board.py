"""The tiles that have been played, and the marks on and around them."""

from game.engine.actions import Play
from game.engine.events import Played
from game.engine.outcome import End
from game.layout.geometry import Point
from game.ui.motion import Pose, ease
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CORAL, CREAM, GOLD, WINE, veiled
from game.ui.paint.lettering import Style
from game.ui.paint.pieces import Piece
from game.ui.paint.tips import explain
from game.ui.table.script import Step
from game.ui.table.shot import Shot


def draw_board(canvas: Canvas, shot: Shot, *, inviting: bool) -> None:
    canvas.part(_draw_targets, shot)
    canvas.part(_draw_tiles, shot._replace(hold=None))
    canvas.part(_draw_marks, shot, inviting=inviting)


def draw_arrival(canvas: Canvas, shot: Shot, source: Pose | None) -> None:
    """The tile in the air. With no `source` it leaves its owner's rack face down."""
    played = _arriving(shot)
    if played is None:
        return
    share = ease(shot.progress(Step.PLAY))
    # Always from the end of the rack, which says nothing about how its owner keeps it.
    count = shot.view.position.counts[played.seat] + 1
    start = source or shot.frame.rack_poses(shot.chairs[played.seat], count)[-1]
    pose = start.toward(shot.pose(shot.layout.laid[played.tile]), share)
    canvas.pieces([Piece(played.tile, pose, 1 if source else min(1, share * 1.5), 1 - share)])


def _arriving(shot: Shot) -> Played | None:
    return None if shot.done(Step.PLAY) else shot.script.event(Played)


def _draw_tiles(canvas: Canvas, shot: Shot) -> None:
    arriving = _arriving(shot)
    laid = shot.layout.laid.items()
    lying = {tile: shot.pose(spot) for tile, spot in laid if not arriving or tile != arriving.tile}
    turns = reversed(shot.view.position.turns)
    last = next(((seat, move.tile) for seat, move in turns if isinstance(move, Play)), None)
    canvas.pieces(Piece(tile, pose) for tile, pose in lying.items())
    if last and last[1] in lying:
        ring = lying[last[1]].rect.inflate(5, 7).move(0, 1)
        colour = shot.colour(last[0])
        canvas.box(ring, veiled(colour, 0), shot.camera.unit * 0.2, colour, 3)


def _draw_marks(canvas: Canvas, shot: Shot, *, inviting: bool) -> None:
    arriving = _arriving(shot)
    if inviting or shot.view.position.turns:
        _draw_salida(canvas, shot)
    for arm in range(len(shot.layout.tips)):
        if not arriving or arriving.arm not in (arm, None):
            _draw_end(canvas, shot, arm)


def _draw_salida(canvas: Canvas, shot: Shot) -> None:
    salida, view = shot.view.position.board.salida, shot.view
    if salida and not shot.layout.zones and shot.done(Step.PLAY):
        at = shot.camera.pixel(Point(0, shot.layout.laid[salida].box.bottom + 0.42))
        label = canvas.text(shot.words("table.salida"), Style(13, CREAM, "Italic"), at)
        if not shot.hold:
            explain(canvas, shot.words, label, "salida")
    elif (
        not salida and not shot.hold and shot.step is None and view.legal and shot.turn is not None
    ):
        at = shot.camera.pixel(Point(0, 0))
        text, style = shot.words("table.lead_here"), Style(17)
        width = canvas.text_width(text, style) + 30
        canvas.box(Pose(*at, 36).rect.inflate(width - 72, 0), veiled(COFFEE, 0.7), 18)
        canvas.text(text, style, at)


def _draw_targets(canvas: Canvas, shot: Shot) -> None:
    """Only the places where the held tile may go."""
    if not shot.hold:
        return
    for play in shot.view.plays:
        if play.tile == shot.hold.tile:
            rect = shot.pose(shot.layout.spot_for(play)).rect.inflate(7, 7)
            aimed = play == shot.hold.aim
            canvas.glow(rect.inflate(8, 8), veiled(GOLD, 0.85 if aimed else 0.6), 14)
            fill = veiled(CREAM, 0.75) if aimed else veiled(GOLD, 0.25)
            canvas.box(rect, fill, shot.camera.unit * 0.22, GOLD, 2.5)


def _draw_end(canvas: Canvas, shot: Shot, arm: int) -> None:
    """The number that an arm needs: in red once it is known that nobody has it."""
    result = shot.view.result
    if result and result.end is End.DOMINO:
        return
    dead = result and shot.done(Step.LAST_LOOK)
    tip = shot.layout.tips[arm]
    slot, _ = tip.lay(double=False)
    if shot.hold and shot.hold.tile.is_double and Play(shot.hold.tile, arm) in shot.view.legal:
        at = shot.camera.pixel(tip.lay(double=True)[0].centre)
    else:
        at = shot.camera.pixel(slot.near)
    rim = CORAL if dead else shot.colour(arm) if shot.layout.zones else CREAM
    radius = shot.camera.unit * 0.41
    canvas.disc(at, radius, WINE if dead else COFFEE, rim)
    number = str(shot.view.position.board.ends[arm])
    canvas.text(number, Style(round(radius * 1.3), CREAM, "Bold"), (at[0], at[1] - 0.5))
