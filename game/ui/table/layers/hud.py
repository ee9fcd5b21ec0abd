"""What lies around the play: the wood and felt, the title, and the tray of sleeping tiles."""

import math

from game.ui.paint.art import draw_art
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, FADED, NIGHT
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.table_top import draw_table_top
from game.ui.paint.text_sprites import DISPLAY_FACE, TextStyle
from game.ui.table.layers.deal import sleeping_tiles
from game.ui.table.regions import SIDES
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose
from game.ui.widgets.boxes import FILL, centred, column, row


def draw_wood_and_felt(canvas: Canvas, snapshot: Snapshot) -> None:
    draw_table_top(canvas, snapshot.regions.boards, snapshot.regions.felt)
    for chair in SIDES:
        if chair not in snapshot.chairs:
            draw_art(canvas, "table/cafecito", centred(snapshot.regions.plate(chair), 76, 76))


def draw_title(canvas: Canvas, snapshot: Snapshot) -> None:
    view, words = snapshot.view, snapshot.words
    title = words("table.practice" if snapshot.state.practice else f"game.{view.rules.game}_short")
    upper, lower = column(snapshot.regions.title, [33, FILL], gap=0)
    canvas.label(snapshot.state.title or title, TextStyle(27, CREAM, DISPLAY_FACE), upper)
    key = "review.hand" if snapshot.state.practice else "table.hand"  # practice has one hand
    hand = words(key, number=view.hand_number, target=view.rules.target)
    canvas.label(snapshot.state.subtitle or hand, TextStyle(14, FADED), lower.move(1, -1))


def draw_sleeping_tiles(canvas: Canvas, snapshot: Snapshot) -> None:
    asleep, tray = snapshot.view.rules.asleep, snapshot.regions.tray
    if not asleep:
        return
    canvas.box(tray, NIGHT, 8)
    if snapshot.dealt:
        canvas.tiles(sleeping_tiles(snapshot.regions, asleep))
        label = snapshot.words("table.asleep", count=asleep)
        canvas.label(label, TextStyle(14, FADED), row(tray, [88, FILL], gap=0)[1], "center")


def draw_sleeping_face_up(canvas: Canvas, snapshot: Snapshot) -> None:
    """Draw the sleeping tiles face up, as a review shows them.

    They replace the score pad, which has nothing to say of a hand in progress.
    """
    if not (asleep := snapshot.state.sleeping_face_up):
        return
    regions, columns = snapshot.regions, math.ceil(len(asleep) / 2)
    room = regions.pad.inflate(8, 8)
    pitch = min(25, (regions.rack.left - room.left - 14) // columns, (room.height - 4) // 4)
    room.width = max(room.width, pitch * columns + 14)
    canvas.box(room, COFFEE, 10, BRASS, 1)
    label = snapshot.words("table.asleep", count=len(asleep))
    canvas.label(label, TextStyle(15), regions.left_buttons.move(4, 0))
    for place, tile in enumerate(asleep):
        line, across = divmod(place, columns)
        x = room.centerx + (across - (columns - 1) / 2) * pitch
        y = room.centery - 1 + (line - 0.5) * (2 * pitch - 1)
        canvas.tiles([PlacedTile(tile, Pose(x, y, pitch - 2, STANDING))])
