"""The signs in Longana's zones: a padlock, whose zone it is, and whether it is open."""

from typing import NamedTuple

from pygame import FRect

from game.ui.paint import zone_marks
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WHITE, mixed
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.free_space import clearest_place
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import Step

_NAME, _STATE = TextStyle(19, WHITE, "Bold"), TextStyle(15, WHITE)
_PADLOCK, _INSET = 36, 14


class Sign(NamedTuple):
    """A zone's sign: its place, and as many of its lines as there is room for."""

    rect: FRect
    lines: tuple[tuple[str, TextStyle], ...]


def draw_signs(canvas: Canvas, snapshot: Snapshot) -> None:
    if snapshot.step is Step.CALL:  # the banner needs their room
        return
    for seat, (rect, lines) in enumerate(signs(canvas, snapshot)):
        at, colour = (rect.left + _PADLOCK / 2, rect.centery), snapshot.colour(seat)
        zone_marks.draw_padlock(
            canvas, at, _PADLOCK, mixed(colour, WHITE, 0.35), snapshot.openness[seat]
        )
        y = rect.centery - sum(canvas.line_height(style) for _, style in lines) / 2
        for text, style in lines:
            height = canvas.line_height(style)
            canvas.text(text, style, (rect.left + _PADLOCK + 8, y + height / 2), "midleft")
            y += height


def signs(canvas: Canvas, snapshot: Snapshot) -> list[Sign]:
    """Return the sign of each zone, by seat.

    Each keeps to its zone's outer corner until the tiles come that way.
    """
    if not snapshot.layout.zones:
        return []
    taken = [*snapshot.end_rects, *snapshot.tile_rects]
    return [_sign(canvas, snapshot, seat, taken) for seat in range(len(snapshot.layout.zones))]


def sign_rects(canvas: Canvas, snapshot: Snapshot) -> list[FRect]:
    return [sign.rect.inflate(8, 8) for sign in signs(canvas, snapshot)]


def _sign(canvas: Canvas, snapshot: Snapshot, seat: int, taken: list[FRect]) -> Sign:
    room = snapshot.zone_rect(seat).inflate(-2 * _INSET, -2 * _INSET)
    path = snapshot.layout.plan.paths[seat]
    way = path.outward.step(path.across, 1)
    corner = (room.centerx + way.x * room.width / 2, room.centery + way.y * room.height / 2)
    name = (snapshot.words("zone.name", seat=seat), _NAME)
    state, owner = (_state(snapshot, seat), _STATE), (snapshot.words.names[seat], _NAME)
    for lines in ((name, state), (name,), (owner,), ()):
        width = max((canvas.text_width(*line) + 8 for line in lines), default=0)
        height = sum(canvas.line_height(style) for _, style in lines)
        rect = clearest_place((_PADLOCK + width, max(_PADLOCK, height)), room, corner, taken)
        if rect.width <= room.width and rect.collidelist(taken) < 0:
            break
    return Sign(rect, lines)


def _state(snapshot: Snapshot, seat: int) -> str:
    view = snapshot.view
    if seat in view.position.board.open_zones:
        return snapshot.words("zone.open")
    own = seat == (view.position.turn if view.seat is None else view.seat)
    return snapshot.words("zone.closed_to_others" if own else "zone.closed")
