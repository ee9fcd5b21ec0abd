"""Longana's zones: a rectangle for each seat, around the hub that the opening double lies on.

Every border is a ray from the hub, so the zones keep their shapes however far the view draws back.
"""

import math
from typing import NamedTuple

from game.layout.arm import ArmPath
from game.layout.chairs import Chair, chairs
from game.layout.geometry import DOWN, LEFT, RIGHT, UP, Box
from game.layout.table_plan import LYING, TablePlan

_FAR = math.inf
_GAP = 0.5
_LANE = 1.25  # from the line on which an arm leaves the hub to its border: a double, and some air


class _Zone(NamedTuple):
    """One seat's part of the table, and how its arm winds there."""

    area: Box
    path: ArmPath


# Longer rows would end a hand with larger tiles, but shrink them sooner.
_SIDE_ROWS, _STEM_ROWS, _WIDE_ROWS = (2, 11), (-0.5, 12), (-12, 12)

_ZONES: dict[int, dict[Chair, _Zone]] = {
    2: {
        Chair.BOTTOM: _Zone(Box(-_FAR, 0, _FAR, _FAR), ArmPath(DOWN, LEFT, _WIDE_ROWS, stem=True)),
        Chair.TOP: _Zone(Box(-_FAR, -_FAR, _FAR, 0), ArmPath(UP, RIGHT, _WIDE_ROWS, stem=True)),
    },
    # A band along the bottom, and the two upper corners.
    3: {
        Chair.BOTTOM: _Zone(
            Box(-_FAR, _LANE, _FAR, _FAR), ArmPath(DOWN, LEFT, _WIDE_ROWS, stem=True)
        ),
        Chair.RIGHT: _Zone(Box(0, -_FAR, _FAR, _LANE), ArmPath(UP, RIGHT, _SIDE_ROWS)),
        Chair.LEFT: _Zone(Box(-_FAR, -_FAR, 0, _LANE), ArmPath(UP, LEFT, _SIDE_ROWS)),
    },
    # A pinwheel: each seat has the corner on its left.
    4: {
        Chair.BOTTOM: _Zone(
            Box(-_FAR, _LANE, _LANE, _FAR), ArmPath(DOWN, LEFT, _STEM_ROWS, stem=True)
        ),
        Chair.RIGHT: _Zone(Box(_LANE, -_LANE, _FAR, _FAR), ArmPath(DOWN, RIGHT, _SIDE_ROWS)),
        Chair.TOP: _Zone(
            Box(-_LANE, -_FAR, _FAR, -_LANE), ArmPath(UP, RIGHT, _STEM_ROWS, stem=True)
        ),
        Chair.LEFT: _Zone(Box(-_FAR, -_FAR, -_LANE, _LANE), ArmPath(UP, LEFT, _SIDE_ROWS)),
    },
}


def zones_around_the_double(seats: int, home: int) -> TablePlan:
    areas, paths = zip(*(_ZONES[seats][chair] for chair in chairs(seats, home)), strict=True)
    return TablePlan(paths, double_salida=LYING, zones=areas, gap=_GAP)
