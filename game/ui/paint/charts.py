"""The axes of a graph on paper."""

from dataclasses import dataclass
from itertools import pairwise
from math import ceil

from pygame import FRect, Vector2

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED, Colour
from game.ui.paint.text_sprites import TextStyle

AXIS_TEXT = TextStyle(15, INK)


def round_up(value: float, step: int) -> int:
    """The next multiple of `step`, which is never 0."""
    return step * max(1, ceil(value / step))


@dataclass(frozen=True)
class Axes:
    """Where values lie in an `area`: from 0 to `length` across, and from `low` to `high` up."""

    area: FRect
    length: float
    low: float
    high: float

    def at(self, across: float, value: float) -> Vector2:
        share = (value - self.low) / (self.high - self.low)
        area = self.area
        return Vector2(
            area.left + area.width * across / self.length, area.bottom - area.height * share
        )

    def draw_level(self, canvas: Canvas, value: float, label: str) -> None:
        """A line across, with its label on the left. Zero's is heavier."""
        left, y = self.at(0, value)
        canvas.rule(left, y, self.area.width, RULED, 1 if value else 2)
        canvas.text(label, AXIS_TEXT, (left - 14, y), "midright")

    def draw_line(
        self, canvas: Canvas, points: list[tuple[float, float]], colour: Colour, weight: float
    ) -> None:
        for start, stop in pairwise(self.at(*point) for point in points):
            canvas.line(start, stop, colour, weight)
