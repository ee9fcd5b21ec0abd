"""What a good player remembers: who laid a tile and when, and what each seat has passed on."""

from pygame import FRect

from game.coach.counting import passed_on
from game.engine.actions import Play
from game.engine.tiles import Tile
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, COFFEE, CREAM, WHITE, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.labels import Label
from game.ui.table.layers.zones import sign_rects
from game.ui.table.snapshot import Snapshot

_STYLE = TextStyle(17, CREAM, "Bold")


def draw_memory(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the answer for whichever tile or player is being pointed at."""
    pointed, lying = snapshot.pointed_at, snapshot.lying_tiles
    if isinstance(pointed, Tile):
        if pointed in lying:
            _draw_who_laid(canvas, snapshot, pointed, lying[pointed].rect)
    elif pointed is not None:
        _draw_player(canvas, snapshot, pointed)


def _draw_who_laid(canvas: Canvas, snapshot: Snapshot, tile: Tile, rect: FRect) -> None:
    position = snapshot.view.position
    turn, seat = next(
        (turn, seat)
        for turn, (seat, move) in enumerate(position.turns)
        if isinstance(move, Play) and move.tile == tile
    )
    _draw_ring(canvas, snapshot, rect, seat)
    text = narration.who_laid(snapshot.words, position, turn)
    _draw_answer(canvas, snapshot, text, seat, rect.inflate(12, 12), [rect.inflate(12, 12)])


def _draw_player(canvas: Canvas, snapshot: Snapshot, seat: int) -> None:
    """Show what a player has laid and passed on.

    Their tiles are ringed and numbered in the order of laying, and the rest are shaded.
    """
    position, lying, unit = snapshot.view.position, snapshot.lying_tiles, snapshot.camera.unit
    theirs = [tile for tile in position.laid_by(seat) if tile in lying]
    for tile, pose in lying.items():
        if tile not in theirs:
            shade = pose.rect.inflate(0, unit * 0.09).move(0, unit * 0.045)
            canvas.box(shade, veiled(BLACK, 0.55), unit * 0.15)
    for tile in theirs:
        _draw_ring(canvas, snapshot, lying[tile].rect, seat)
    number_style = TextStyle(14, COFFEE, "Bold")
    for place, tile in enumerate(theirs, 1):
        x, y = lying[tile].rect.center
        canvas.disc((x, y), canvas.text_size(number_style) * 0.72, snapshot.colour(seat), COFFEE)
        canvas.text(str(place), number_style, (x, y - 0.5))

    words, players = snapshot.words, snapshot.players
    lines = [narration.passes_of(words, seat, sorted(passed_on(position)[seat]))]
    if players.is_computer(seat):
        lines.insert(0, players.who_plays(seat))
    plate = snapshot.regions.plate(snapshot.chairs[seat])
    lit = [lying[tile].rect.inflate(12, 12) for tile in theirs]
    _draw_answer(canvas, snapshot, "\n".join(lines), seat, plate, lit)


def _draw_ring(canvas: Canvas, snapshot: Snapshot, rect: FRect, seat: int) -> None:
    ring, radius = rect.inflate(6, 9).move(0, 1.5), snapshot.camera.unit * 0.22
    canvas.box(ring.inflate(4, 4), veiled(WHITE, 0), radius + 2, WHITE, 2.5)
    canvas.box(ring, veiled(WHITE, 0), radius, snapshot.colour(seat), 3.5)


def _draw_answer(
    canvas: Canvas, snapshot: Snapshot, text: str, seat: int, near: FRect, lit: list[FRect]
) -> None:
    label = Label(text, COFFEE, snapshot.colour(seat), _STYLE)
    room = snapshot.regions.felt.inflate(-32, -32)
    label.draw_near(
        canvas, near.center, room, [*lit, *snapshot.end_rects], sign_rects(canvas, snapshot)
    )
