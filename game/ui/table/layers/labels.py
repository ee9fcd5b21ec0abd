"""Labels: a few words in a rounded box, put on the felt where they hide the least."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.free_space import clearest_place
from game.ui.tween import XY

_ACROSS, _DOWN = 12, 4  # the padding


class Label(NamedTuple):
    """The words and colours of a label. It wraps if it is wider than its room."""

    text: str
    fill: Colour = COFFEE
    rim: Colour = BRASS
    style: TextStyle = TextStyle(15, CREAM, "Bold")

    def draw_near(
        self, canvas: Canvas, near: XY, room: FRect, *obstacles: Sequence[FRect]
    ) -> FRect:
        """Returns its place, which `clearest_place` chooses."""
        widest = max(canvas.text_width(line, self.style) for line in self.text.splitlines())
        inner = FRect(0, 0, min(widest + 4, room.width - 2 * _ACROSS), room.height)
        height = canvas.paragraph_height(self.text, self.style, inner)
        size = (inner.width + 2 * _ACROSS, height + 2 * _DOWN)
        rect = clearest_place(size, room, near, *obstacles)
        canvas.shadow(rect, 5)
        canvas.box(rect, self.fill, 12, self.rim)
        canvas.paragraph(self.text, self.style, inner.move_to(center=rect.center), "center")
        return rect
