"""The Longana planner, a side panel."""

from pygame import FRect

from game.coach.planning import plan
from game.engine.tiles import weight
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CREAM, FELT, INK
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose
from game.ui.widgets.paper import draw_paper

_UNIT = 30
_HEADING = TextStyle(17, INK, "Bold")


def draw_planner(canvas: Canvas, rect: FRect, snapshot: Snapshot) -> None:
    words, room = snapshot.words, rect.inflate(-24, -24)
    draw_paper(canvas, rect)
    canvas.text(words("plan.title"), TextStyle(18, INK, "Bold"), (rect.centerx, rect.top + 22))
    found = plan(snapshot.view) if snapshot.dealt and not snapshot.view.result else None
    if found is None:
        canvas.paragraph(words("plan.waiting"), TextStyle(17, INK), room.move(0, 40), "midtop")
        return

    key = "plan.string" if found.string else "plan.no_string"
    heading = words(key, count=len(found.string), number=found.start)
    canvas.paragraph(heading, _HEADING, FRect(room.left, room.top + 36, room.width, 48), "midleft")
    cloth = FRect(room.left, room.top + 90, room.width, 162)
    canvas.box(cloth, FELT, 10)
    canvas.disc((cloth.left + 26, cloth.top + 31), 15, COFFEE, CREAM)
    canvas.text(str(found.start), TextStyle(19, CREAM, "Bold"), (cloth.left + 26, cloth.top + 30))
    end = found.start
    for place, tile in enumerate(found.string):  # read as lines of writing are
        row, column = divmod(place, 3)
        pose = Pose(cloth.left + 82 + 66 * column, cloth.top + 30 + 50 * row, 32)
        canvas.tiles([PlacedTile((end, end := tile.other(end)), pose)])

    key = "plan.spare" if found.spare else "plan.no_spare"
    heading = words(key, count=weight(found.spare))
    canvas.paragraph(
        heading, _HEADING, FRect(room.left, cloth.bottom + 10, room.width, 48), "midleft"
    )
    if found.spare:
        cloth = FRect(room.left, cloth.bottom + 62, room.width, 88)
        canvas.box(cloth, FELT, 10)
        canvas.tiles(
            PlacedTile(
                tile, Pose(cloth.left + 21 + 31.2 * place, cloth.centery - 1, _UNIT - 1, STANDING)
            )
            for place, tile in enumerate(found.spare)
        )
        below = FRect(room.left, cloth.bottom + 8, room.width, room.bottom - cloth.bottom - 8)
        canvas.paragraph(words("plan.advice"), TextStyle(16, INK), below)
