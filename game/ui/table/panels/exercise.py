"""The side panel of a puzzle or a drill."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import UNLIMITED, height_of
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import inset
from game.ui.widgets.paper import draw_paper

_BODY, _GAP = TextStyle(18, INK), 10


def room_on_panel(regions: Regions) -> FRect:
    return inset(regions.panel, 14, 12)


@dataclass(frozen=True, slots=True)
class ExercisePanel:
    """A heading, and paragraphs under it. Those at the end are left out if there is no room."""

    heading: str
    paragraphs: tuple[str, ...]
    colour: Colour = RED_INK
    foot: float = 0  # the height that is kept clear for buttons

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        draw_paper(canvas, snapshot.regions.panel)
        room = room_on_panel(snapshot.regions)
        below, bottom = room.move_to(height=UNLIMITED), room.bottom - self.foot
        below.top = canvas.paragraph(self.heading, TextStyle(20, self.colour, "Bold"), below).bottom
        for text in filter(None, self.paragraphs):
            below.top += _GAP
            if below.top + height_of(canvas, [(text, _BODY)], room.width) > bottom:
                break
            below.top = canvas.paragraph(text, _BODY, below).bottom
