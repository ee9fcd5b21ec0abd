"""Labels: a few words in a rounded box, put on the felt where they hide the least."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.free_space import clearest_place, covered, gap
from game.ui.tween import XY

_ACROSS, _DOWN = 12, 4  # the padding
_NARROW = 190  # a label no wider than this is never wrapped
_FAR = 90


class Label(NamedTuple):
    """The words and colours of a label."""

    text: str
    fill: Colour = COFFEE
    rim: Colour = BRASS
    style: TextStyle = TextStyle(15, CREAM, "Bold")

    def draw_near(
        self, canvas: Canvas, near: XY, room: FRect, *obstacles: Sequence[FRect]
    ) -> FRect:
        """Draw the label in the clearest part of `room` near that point, and return its place.

        It takes more lines if that lets it lie clear, or much nearer.
        """
        widest = max(canvas.text_width(line, self.style) for line in self.text.splitlines()) + 4
        widest = min(widest, room.width - 2 * _ACROSS)

        def faults(place: FRect) -> tuple[int, ...]:
            return *covered(place, obstacles), int(gap(place, near) // _FAR)

        rect = clearest_place(self._size(canvas, widest), room, near, *obstacles)
        if widest > _NARROW and any(faults(rect)):
            wrapped = clearest_place(self._size(canvas, widest * 0.62), room, near, *obstacles)
            rect = min(rect, wrapped, key=faults)
        canvas.shadow(rect, 5)
        canvas.box(rect, self.fill, 12, self.rim)
        canvas.paragraph(self.text, self.style, rect.inflate(-2 * _ACROSS, 0), "center")
        return rect

    def _size(self, canvas: Canvas, width: float) -> XY:
        width = round(width)
        height = canvas.paragraph_height(self.text, self.style, FRect(0, 0, width, 999))
        return width + 2 * _ACROSS, height + 2 * _DOWN
