"""The side panel of a puzzle, a drill or an imagined deal."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import draw_while_they_fit
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import inset
from game.ui.widgets.paper import draw_paper

_BODY, _GAP = TextStyle(17, INK), 9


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
        heading = (self.heading, TextStyle(20, self.colour, "Bold"))
        said = [heading, *((text, _BODY) for text in self.paragraphs)]
        draw_while_they_fit(canvas, said, room.move_to(height=room.height - self.foot), _GAP)
