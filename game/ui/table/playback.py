"""What a replay adds to the table: the scrubber, and the sleeping tiles face up."""

from pygame import FRect

from game.engine.tiles import Rack
from game.layout.chairs import Chair
from game.text import narration
from game.ui.motion import STANDING, Pose, clamp
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, mixed
from game.ui.paint.lettering import Style
from game.ui.paint.pieces import Piece
from game.ui.table.frame import Frame
from game.ui.table.log import draw_card_ground
from game.ui.table.shot import Shot


def track(frame: Frame) -> FRect:
    return FRect(frame.card.left + 22, frame.card.top + 46, frame.card.width - 44, 8)


def step_at(scale: FRect, x: float, turns: int) -> int:
    return round(clamp((x - scale.left) / scale.width) * turns)


def draw_scrubber(canvas: Canvas, shot: Shot, step: int, turns: int) -> None:
    card, bar = shot.frame.card, track(shot.frame)
    draw_card_ground(canvas, card)
    [(_, latest)] = narration.hand_so_far(shot.words, shot.view.position, last=1)
    canvas.text(latest, Style(16), (card.centerx, card.top + 20), width=card.width - 20)
    x = bar.left + bar.width * step / turns
    canvas.box(bar, mixed(COFFEE, BRASS, 0.4), 4)
    canvas.box(FRect(bar.topleft, (x - bar.left, bar.height)), GOLD, 4)
    canvas.disc((x, bar.centery), 12, CREAM, GOLD)


def draw_sleepers(canvas: Canvas, shot: Shot, asleep: Rack) -> None:
    """Over the score pad, which has nothing to say of a hand in progress."""
    room, columns = shot.frame.pad.inflate(8, 8), -(-len(asleep) // 2)
    rack = shot.frame.rack_poses(Chair.BOTTOM, shot.view.rules.rack_size)[0].rect
    pitch = min(26, (rack.left - room.left - 26) // columns)
    room.width = max(room.width, pitch * columns + 14)
    canvas.box(room, COFFEE, 10, BRASS, 1)
    label = shot.words("table.asleep", count=len(asleep))
    canvas.text(label, Style(14), (room.centerx, room.top + 13), width=room.width)
    for place, tile in enumerate(asleep):
        row, column = divmod(place, columns)
        x = room.centerx + (column - (columns - 1) / 2) * pitch
        y = room.centery + 10 + (row - 0.5) * (2 * pitch - 1)
        canvas.pieces([Piece(tile, Pose(x, y, pitch - 2, STANDING))])
