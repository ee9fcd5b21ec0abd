"""The table's zoom and pan: from tile units to pixels."""

from collections.abc import Sequence
from typing import NamedTuple

from game.layout.geometry import Box, Point

# Felt left clear around the outermost tiles, in tile units.
MARGIN = 0.2


class Camera(NamedTuple):
    """A scale and an offset, which map tile units to pixels."""

    unit: float  # pixels along a tile's short side
    origin: Point  # the pixel under the middle of the salida

    @classmethod
    def fitting(cls, bounds: Box, felt: Box, units: Sequence[int]) -> "Camera":
        """Return a camera that centres `bounds` on the felt.

        Its scale is the largest of `units` that shows them whole.
        """
        wanted = bounds.grown(MARGIN)
        most = min(felt.width / wanted.width, felt.height / wanted.height)
        unit = max((unit for unit in units if unit <= most), default=max(1, int(most)))
        # Whole pixels keep tiles at rest crisp and evenly spaced.
        x, y = felt.centre.step(bounds.centre, -unit)
        return cls(unit, Point(round(x), round(y)))

    def shows(self, bounds: Box, felt: Box) -> bool:
        left, top, right, bottom = bounds.grown(MARGIN)
        near_enough = felt.grown(0.5)  # `fitting` rounds
        return all(
            near_enough.has(self.pixel(at)) for at in (Point(left, top), Point(right, bottom))
        )

    def pixel(self, point: Point) -> Point:
        return self.origin.step(point, self.unit)

    def point(self, pixel: tuple[float, float]) -> Point:
        return Point((pixel[0] - self.origin.x) / self.unit, (pixel[1] - self.origin.y) / self.unit)

    def toward(self, other: "Camera", share: float) -> "Camera":
        """Return the camera that is `share` of the way from this one to `other`."""
        origin = self.origin.step(self.origin, -share).step(other.origin, share)
        return Camera(self.unit + (other.unit - self.unit) * share, origin)
