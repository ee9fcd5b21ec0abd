"""The side panel with a lesson's text."""

from dataclasses import dataclass

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper

_FOOT = 68  # for the buttons


def progress_rect(regions: Regions) -> FRect:
    return FRect(regions.panel.left + 14, regions.panel.top + 44, regions.panel.width - 28, 12)


def buttons_rect(regions: Regions) -> FRect:
    panel = regions.panel
    return FRect(panel.left + 14, panel.bottom - _FOOT + 6, panel.width - 28, 48)


@dataclass(frozen=True, slots=True)
class LessonPanel:
    """One step of a lesson. With no `text`, it asks the learner to watch the table."""

    title: str
    text: str = ""
    reply: str = ""  # to a wrong try

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        room = snapshot.regions.panel.inflate(-28, -20)
        draw_paper(canvas, snapshot.regions.panel)
        at = (room.centerx, room.top + 16)
        canvas.text(self.title, TextStyle(20, RED_INK, "BoldItalic"), at, width=room.width)
        room = FRect(room.left, room.top + 54, room.width, room.height - 48 - _FOOT)
        if not self.text:
            canvas.paragraph(snapshot.words("lesson.watch"), TextStyle(19, INK, "Italic"), room)
            return
        upper = FRect(room.topleft, (room.width, room.height * (0.58 if self.reply else 1)))
        said = canvas.paragraph(self.text, TextStyle(22, INK), upper)
        if self.reply:
            lower = room.clip(room.move(0, said.height + 12))
            canvas.paragraph(self.reply, TextStyle(20, RED_INK, "Bold"), lower)
