"""Points, boxes and the places tiles take. Coordinates are quarters, so floats are exact."""

from collections.abc import Iterable
from typing import NamedTuple


class Point(NamedTuple):
    """A position, or a heading, on the table."""

    x: float
    y: float

    def step(self, heading: "Point", distance: float) -> "Point":
        return Point(self.x + heading.x * distance, self.y + heading.y * distance)

    def along(self, heading: "Point") -> float:
        return self.x * heading.x + self.y * heading.y

    @property
    def reverse(self) -> "Point":
        return Point(-self.x, -self.y)

    @property
    def quarter_turn(self) -> "Point":
        """This heading turned clockwise."""
        return Point(-self.y, self.x)


ORIGIN = Point(0, 0)
LEFT, RIGHT, UP, DOWN = Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)


class Box(NamedTuple):
    """A rectangle with its sides along the axes."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        lefts, tops, rights, bottoms = zip(*boxes, strict=True)
        return cls(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    @property
    def mirrored(self) -> "Box":
        """The box on the other side of the origin."""
        return Box(-self.right, -self.bottom, -self.left, -self.top)

    def has(self, point: Point) -> bool:
        return self.left <= point.x <= self.right and self.top <= point.y <= self.bottom


class Spot(NamedTuple):
    """A tile's place, as the centres of its halves. `near` is the half that joins the chain."""

    near: Point
    far: Point

    @property
    def box(self) -> Box:
        (x, y), (far_x, far_y) = self
        return Box(
            min(x, far_x) - 0.5, min(y, far_y) - 0.5, max(x, far_x) + 0.5, max(y, far_y) + 0.5
        )

    @property
    def centre(self) -> Point:
        return Point((self.near.x + self.far.x) / 2, (self.near.y + self.far.y) / 2)

    @property
    def flipped(self) -> "Spot":
        return Spot(self.far, self.near)
