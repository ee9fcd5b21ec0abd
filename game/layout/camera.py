"""The table's zoom and pan: from tile units to pixels."""

from typing import NamedTuple

from game.layout.geometry import Box, Point

# Felt left clear around the outermost tiles, in tile units.
MARGIN = 0.35


class Camera(NamedTuple):
    """A scale and an offset, which map tile units to pixels."""

    unit: float  # pixels along a tile's short side
    origin: Point  # the pixel under the middle of the salida

    @classmethod
    def fitting(cls, bounds: Box, felt: Box, largest: float) -> "Camera":
        """The closest view of `bounds`, panned no further from the salida than it has to be."""
        width, height = bounds.width + 2 * MARGIN, bounds.height + 2 * MARGIN
        # Whole pixels keep tiles at rest crisp and evenly spaced.
        unit = max(1, int(min(largest, felt.width / width, felt.height / height)))

        def pan(start: float, stop: float, low: float, high: float) -> int:
            least, most = start - (low - MARGIN) * unit, stop - (high + MARGIN) * unit
            return round(min(max((start + stop) / 2, least), most))

        x = pan(felt.left, felt.right, bounds.left, bounds.right)
        y = pan(felt.top, felt.bottom, bounds.top, bounds.bottom)
        return cls(unit, Point(x, y))

    def pixel(self, point: Point) -> Point:
        return self.origin.step(point, self.unit)

    def point(self, pixel: tuple[float, float]) -> Point:
        return Point((pixel[0] - self.origin.x) / self.unit, (pixel[1] - self.origin.y) / self.unit)

    def toward(self, other: "Camera", share: float) -> "Camera":
        """The camera that is `share` of the way from this one to `other`."""
        origin = self.origin.step(self.origin, -share).step(other.origin, share)
        return Camera(self.unit + (other.unit - self.unit) * share, origin)
