"""The side panel that shows the longest string a Longana rack can lay in its own zone."""

from dataclasses import dataclass

from pygame import FRect

from game.coach.planning import StringPlan, plan
from game.engine.tiles import weight
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CREAM, FELT, INK
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose
from game.ui.widgets.paper import draw_paper

_HEADING = TextStyle(17, INK, "Bold")


@dataclass(frozen=True, slots=True)
class Planner:
    """The viewer's string, and under it the tiles left over."""

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, paper = snapshot.words, snapshot.regions.panel
        room = paper.inflate(-24, -24)
        draw_paper(canvas, paper)
        canvas.text(
            words("plan.title"), TextStyle(18, INK, "Bold"), (paper.centerx, paper.top + 22)
        )
        found = plan(snapshot.view) if snapshot.dealt and not snapshot.view.result else None
        if found is None:
            canvas.paragraph(words("plan.waiting"), TextStyle(17, INK), room.move(0, 40), "midtop")
            return
        _draw_string(canvas, room.move(0, 36), words, found)
        _draw_left_over(canvas, room.clip(room.move(0, 262)), words, found)


def _draw_string(canvas: Canvas, room: FRect, words: Translator, found: StringPlan) -> None:
    key = "plan.string" if found.string else "plan.no_string"
    heading = words(key, count=len(found.string), number=found.start)
    canvas.paragraph(heading, _HEADING, FRect(room.topleft, (room.width, 48)), "midleft")
    cloth = FRect(room.left, room.top + 54, room.width, 162)
    canvas.box(cloth, FELT, 10)
    canvas.disc((cloth.left + 26, cloth.top + 31), 15, COFFEE, CREAM)
    canvas.text(str(found.start), TextStyle(19, CREAM, "Bold"), (cloth.left + 26, cloth.top + 30))
    end = found.start
    for place, tile in enumerate(found.string):
        row, column = divmod(place, 3)
        pose = Pose(cloth.left + 82 + 66 * column, cloth.top + 30 + 50 * row, 32)
        canvas.tiles([PlacedTile((end, tile.other(end)), pose)])
        end = tile.other(end)


def _draw_left_over(canvas: Canvas, room: FRect, words: Translator, found: StringPlan) -> None:
    heading = words("plan.spare" if found.spare else "plan.no_spare", count=weight(found.spare))
    canvas.paragraph(heading, _HEADING, FRect(room.topleft, (room.width, 48)), "midleft")
    if not found.spare:
        return
    cloth = FRect(room.left, room.top + 52, room.width, 88)
    canvas.box(cloth, FELT, 10)
    canvas.tiles(
        PlacedTile(tile, Pose(cloth.left + 21 + 31.2 * place, cloth.centery - 1, 29, STANDING))
        for place, tile in enumerate(found.spare)
    )
    below = FRect(room.left, cloth.bottom + 8, room.width, room.bottom - cloth.bottom - 8)
    canvas.paragraph(words("plan.advice"), TextStyle(16, INK), below)
