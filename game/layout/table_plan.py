"""The types of a game's layout: where each arm may run, and where any zones lie."""

from collections.abc import Callable
from dataclasses import dataclass

from game.layout.arm import ArmPath
from game.layout.geometry import Box, Outline, Point, Spot

LYING = Spot(Point(-0.5, 0), Point(0.5, 0))
STANDING = Spot(Point(0, -0.5), Point(0, 0.5))


@dataclass(frozen=True, slots=True)
class Zone:
    """One seat's part of the table."""

    path: ArmPath
    outline: Outline  # runs clockwise, and off the table on its owner's side
    sign: Box  # an area that no tile reaches, kept for the owner's name

    @property
    def opposite(self) -> "Zone":
        """The same zone for the chair across the table."""
        path, sign = self.path, self.sign
        return Zone(
            ArmPath(path.outward.reverse, path.across.reverse, path.span, path.stem),
            tuple(point.reverse for point in self.outline),
            Box(-sign.right, -sign.bottom, -sign.left, -sign.top),
        )


@dataclass(frozen=True, slots=True)
class TablePlan:
    """How an empty table is divided."""

    paths: tuple[ArmPath, ...]  # by arm
    double_salida: Spot  # any other salida is LYING
    zones: tuple[Zone, ...] = ()  # by seat


# A game's layout. It is given the number of seats, and the seat that sits at the bottom.
Layout = Callable[[int, int], TablePlan]
