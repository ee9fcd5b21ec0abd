"""The side panel that shows the longest string a Longana rack can lay in its own zone."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.coach.planning import StringPlan, plan
from game.engine.tiles import weight
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, FELT, INK
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.paint.zone_marks import draw_end_number
from game.ui.table.snapshot import Snapshot
from game.ui.tween import STANDING, Pose
from game.ui.widgets.boxes import FILL, column, inset
from game.ui.widgets.paper import draw_paper

_HEADING = TextStyle(16, INK, "Bold")
_TITLE, _FOOT = 34, 40


@dataclass(frozen=True, slots=True)
class Planner:
    """The viewer's string, and under it the tiles left over."""

    def in_words(self, snapshot: Snapshot) -> list[str]:
        """Name the tiles, for someone who can't see them."""
        words = snapshot.words
        if not snapshot.dealt or snapshot.view.result or not (found := plan(snapshot.view)):
            return [words("plan.waiting")]
        string = "plan.string" if found.string else "plan.no_string"
        return [
            words(string, count=len(found.string), number=found.start),
            ", ".join("-".join(map(str, face)) for face in found.lined_up[: len(found.string)]),
            words("plan.spare" if found.spare else "plan.no_spare", count=weight(found.spare)),
            ", ".join(map(str, found.spare)),
        ]

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, paper = snapshot.words, snapshot.regions.panel
        draw_paper(canvas, paper)
        title, room, _ = column(inset(paper, 12, 4), [_TITLE, FILL, _FOOT], gap=0)
        canvas.label(words("plan.title"), TextStyle(18, INK, "Bold"), title, "center")
        found = plan(snapshot.view) if snapshot.dealt and not snapshot.view.result else None
        if found is None:
            canvas.paragraph(words("plan.waiting"), TextStyle(17, INK), room, "midtop")
            return
        room.top = _draw_string(canvas, room, words, found) + 10
        _draw_left_over(canvas, room, words, found)


def _draw_string(canvas: Canvas, room: FRect, words: Translator, found: StringPlan) -> float:
    """Draw the string under its heading, and return how far down it reaches."""
    key = "plan.string" if found.string else "plan.no_string"
    said = canvas.paragraph(words(key, count=len(found.string), number=found.start), _HEADING, room)
    rows = max(1, math.ceil(len(found.string) / 3))
    cloth = FRect(room.left, said.bottom + 6, room.width, 44 * rows + 12)
    canvas.box(cloth, FELT, 10)
    draw_end_number(canvas, (cloth.left + 23, cloth.top + 28), 15, found.start, CREAM)
    for place, face in enumerate(found.lined_up[: len(found.string)]):
        row, across = divmod(place, 3)
        pose = Pose(cloth.left + 76 + 65 * across, cloth.top + 27 + 44 * row, 32)
        canvas.tiles([PlacedTile(face, pose)])
    return cloth.bottom


def _draw_left_over(canvas: Canvas, room: FRect, words: Translator, found: StringPlan) -> None:
    heading = words("plan.spare" if found.spare else "plan.no_spare", count=weight(found.spare))
    said = canvas.paragraph(heading, _HEADING, room)
    if not found.spare:
        return
    cloth = FRect(room.left, said.bottom + 6, room.width, 76)
    canvas.box(cloth, FELT, 10)
    canvas.tiles(
        PlacedTile(tile, Pose(cloth.left + 20 + 29 * place, cloth.centery - 1, 27, STANDING))
        for place, tile in enumerate(found.spare)
    )
    canvas.paragraph(words("plan.advice"), TextStyle(15, INK), room.move_to(top=cloth.bottom + 6))
