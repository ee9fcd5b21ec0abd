"""What lies around the play: the wood and felt, the title, and the tray of sleeping tiles."""

import math

from game.layout.chairs import Chair
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, BRASS, COFFEE, FADED, GOLD, veiled
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.deal import sleeping_tiles
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose


def draw_wood_and_felt(canvas: Canvas, snapshot: Snapshot) -> None:
    canvas.table(snapshot.regions.felt)


def draw_title(canvas: Canvas, snapshot: Snapshot) -> None:
    view, words = snapshot.view, snapshot.words
    title = words("table.practice" if snapshot.state.practice else f"game.{view.rules.game}_short")
    canvas.text(title, TextStyle(23, GOLD, "BoldItalic"), (14, 21), "midleft", 164)
    hand = words("table.hand", number=view.hand_number, target=view.rules.target)
    canvas.text(hand, TextStyle(15, FADED), (15, 46), "midleft", 164)


def draw_sleeping_tiles(canvas: Canvas, snapshot: Snapshot) -> None:
    asleep, tray = snapshot.view.rules.asleep, snapshot.regions.tray
    if not asleep:
        return
    canvas.box(tray, veiled(BLACK, 0.32), 8)
    if snapshot.dealt:
        canvas.tiles(sleeping_tiles(snapshot.regions, asleep))
        label = snapshot.words("table.asleep", count=asleep)
        canvas.text(label, TextStyle(14, FADED), (tray.right - 45, tray.centery), width=76)


def draw_sleeping_face_up(canvas: Canvas, snapshot: Snapshot) -> None:
    """In a review. They cover the score pad, which has nothing to say of a hand in progress."""
    if not (asleep := snapshot.state.sleeping_face_up):
        return
    room, columns = snapshot.regions.pad.inflate(8, 8), math.ceil(len(asleep) / 2)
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
