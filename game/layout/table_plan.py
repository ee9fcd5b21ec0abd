"""The types of a game's layout: where each arm may run, and where any zones lie."""

from collections.abc import Callable
from dataclasses import dataclass

from game.layout.arm import ArmPath
from game.layout.geometry import Box, Point, Spot

LYING = Spot(Point(-0.5, 0), Point(0.5, 0))
STANDING = Spot(Point(0, -0.5), Point(0, 0.5))


@dataclass(frozen=True, slots=True)
class TablePlan:
    """How an empty table is divided."""

    paths: tuple[ArmPath, ...]  # by arm
    double_salida: Spot  # any other salida is LYING
    zones: tuple[Box, ...] = ()  # by seat; each runs off the table on its outer sides
    gap: float = 0  # between the salida and each arm


# A game's layout. It is given the number of seats, and the seat that sits at the bottom.
Layout = Callable[[int, int], TablePlan]
