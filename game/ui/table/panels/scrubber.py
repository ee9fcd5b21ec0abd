"""What a replay adds to the table: the scrubber, and the sleeping tiles face up."""

from pygame import FRect

from game.engine.tiles import Rack
from game.layout.chairs import Chair
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, mixed
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.move_log import draw_card_ground
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose, clamp


def track(regions: Regions) -> FRect:
    return FRect(regions.card.left + 22, regions.card.top + 46, regions.card.width - 44, 8)


def step_at(scale: FRect, x: float, turns: int) -> int:
    return round(clamp((x - scale.left) / scale.width) * turns)


def draw_scrubber(canvas: Canvas, snapshot: Snapshot, step: int, turns: int) -> None:
    card, bar = snapshot.regions.card, track(snapshot.regions)
    draw_card_ground(canvas, card)
    [(_, latest)] = narration.hand_so_far(snapshot.words, snapshot.view.position, last=1)
    canvas.text(latest, TextStyle(16), (card.centerx, card.top + 20), width=card.width - 20)
    x = bar.left + bar.width * step / turns
    canvas.box(bar, mixed(COFFEE, BRASS, 0.4), 4)
    canvas.box(FRect(bar.topleft, (x - bar.left, bar.height)), GOLD, 4)
    canvas.disc((x, bar.centery), 12, CREAM, GOLD)


def draw_sleepers(canvas: Canvas, snapshot: Snapshot, asleep: Rack) -> None:
    """Over the score pad, which has nothing to say of a hand in progress."""
    room, columns = snapshot.regions.pad.inflate(8, 8), -(-len(asleep) // 2)
    rack = snapshot.regions.rack_poses(Chair.BOTTOM, snapshot.view.rules.rack_size)[0].rect
    pitch = min(26, (rack.left - room.left - 26) // columns)
    room.width = max(room.width, pitch * columns + 14)
    canvas.box(room, COFFEE, 10, BRASS, 1)
    label = snapshot.words("table.asleep", count=len(asleep))
    canvas.text(label, TextStyle(14), (room.centerx, room.top + 13), width=room.width)
    for place, tile in enumerate(asleep):
        row, column = divmod(place, columns)
        x = room.centerx + (column - (columns - 1) / 2) * pitch
        y = room.centery + 10 + (row - 0.5) * (2 * pitch - 1)
        canvas.tiles([PlacedTile(tile, Pose(x, y, pitch - 2, STANDING))])
