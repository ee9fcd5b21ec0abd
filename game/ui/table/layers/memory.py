"""What a good player remembers: who laid each tile and when, and what each seat has passed on."""

from pygame import Vector2

from game.coach.counting import passed_on
from game.engine.actions import Play
from game.engine.tiles import Tile
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, NIGHT, Colour, mixed, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.board import shade_all_but
from game.ui.table.marks import PIN_RADIUS, pins
from game.ui.table.panels.hint import hint_takes_the_pad
from game.ui.table.panels.notes import draw_note
from game.ui.table.snapshot import Snapshot, Whole
from game.ui.table.timeline import Step
from game.ui.tween import XY

_ORDER = TextStyle(17, COFFEE, "Bold")


def draw_who_laid(canvas: Canvas, snapshot: Snapshot) -> None:
    """Mark tiles as their players': those that are asked about, or else those of the last round."""
    pointed, lying, turns = snapshot.pointed_at, snapshot.lying_tiles, snapshot.view.position.turns
    owners = {
        move.tile: seat for seat, move in turns if isinstance(move, Play) and move.tile in lying
    }
    if isinstance(pointed, int):
        _draw_in_order(
            canvas, snapshot, pointed, [t for t, seat in owners.items() if seat == pointed]
        )
        return
    if pointed is Whole.LINE:
        marked = list(owners)
    else:
        recent = snapshot.last_round[-1:] if snapshot.view.result else snapshot.last_round
        marked = [move.tile for turn in recent if isinstance(move := turns[turn].move, Play)]
        marked += [pointed] if pointed in owners and pointed not in marked else []
    if snapshot.step is Step.LAST_LOOK:  # the tiles are in the air
        return
    # The faces alone will do while a lesson or a hint has rings of its own on the line.
    ringed = not pointed and not set(map(str, lying)).isdisjoint(snapshot.state.rings)
    for tile in () if ringed else marked:
        _draw_ring(
            canvas, snapshot, tile, _colour_of(snapshot, owners[tile]), tinted=pointed is Whole.LINE
        )
    for tile, at in pins(snapshot, reversed(marked)):
        seat = owners[tile]
        centre = _draw_stalk(canvas, snapshot, tile, at, snapshot.colour(seat))
        snapshot.players.draw_face(canvas, seat, centre, PIN_RADIUS, snapshot.colour(seat))


def draw_answer(canvas: Canvas, snapshot: Snapshot) -> None:
    """Write, over the score pad, about whichever tile or player is being pointed at."""
    pointed, words, position = snapshot.pointed_at, snapshot.words, snapshot.view.position
    if hint_takes_the_pad(canvas, snapshot):
        return
    if isinstance(pointed, int):
        seat, players, reads = pointed, snapshot.players, snapshot.state.reads
        lines = [
            players.who_plays(seat) if players.is_computer(seat) else "",
            narration.passes_of(words, seat, sorted(passed_on(position)[seat])),
            reads[seat] if reads else "",
        ]
        text = "\n".join(filter(None, lines))
    elif pointed in snapshot.lying_tiles:
        turn, seat = next(
            (turn, seat)
            for turn, (seat, move) in enumerate(position.turns)
            if isinstance(move, Play) and move.tile == pointed
        )
        text = narration.who_laid(words, position, turn)
    else:
        return
    draw_note(canvas, snapshot.regions.pad.inflate(4, 4), text, rim=snapshot.colour(seat))


def _draw_in_order(canvas: Canvas, snapshot: Snapshot, seat: int, theirs: list[Tile]) -> None:
    """Ring and number a player's tiles in the order of laying, and shade the rest."""
    colour = snapshot.colour(seat)
    shade_all_but(canvas, snapshot, theirs)
    for tile in theirs:
        _draw_ring(canvas, snapshot, tile, colour)
    for tile, at in pins(snapshot, theirs):
        centre = _draw_stalk(canvas, snapshot, tile, at, colour)
        canvas.disc(centre, PIN_RADIUS - 1, colour)
        canvas.text(str(theirs.index(tile) + 1), _ORDER, centre)


def _colour_of(snapshot: Snapshot, seat: int) -> Colour:
    """Return the colour of a seat's side. In the whole line, the second partner's is deeper."""
    second = snapshot.pointed_at is Whole.LINE and seat != min(snapshot.view.rules.team_of(seat))
    return mixed(snapshot.colour(seat), NIGHT, 0.45) if second else snapshot.colour(seat)


def _draw_ring(
    canvas: Canvas, snapshot: Snapshot, tile: Tile, colour: Colour, *, tinted: bool = False
) -> None:
    unit, rect = snapshot.camera.unit, snapshot.pose(snapshot.layout.laid[tile]).rect
    ring = rect.inflate(0, 3).move(0, 1.5) if tinted else rect.inflate(5, 8).move(0, 1.5)
    canvas.box(ring, veiled(colour, 0.22 if tinted else 0), unit * 0.2, colour, 3.5)


def _draw_stalk(canvas: Canvas, snapshot: Snapshot, tile: Tile, at: Vector2, colour: Colour) -> XY:
    """Join a round mark to its tile's edge, like a drop, and return the mark's centre."""
    rect = snapshot.pose(snapshot.layout.laid[tile]).rect
    foot = Vector2(min(max(at.x, rect.left), rect.right), min(max(at.y, rect.top), rect.bottom))
    side = (at - foot).normalize().rotate(90) * PIN_RADIUS
    corners = (at + side, foot + side * 0.4, foot - side * 0.4, at - side)
    canvas.polygon([(x, y) for x, y in corners], colour)
    return at.x, at.y
