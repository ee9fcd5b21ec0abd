"""Longana's zones, for two, three and four seats."""

from game.layout.arm import ArmPath
from game.layout.chairs import Chair, chairs
from game.layout.geometry import DOWN, LEFT, RIGHT, UP, Box, Outline, Point
from game.layout.table_plan import LYING, TablePlan, Zone


def zones_around_the_double(seats: int, home: int) -> TablePlan:
    zones = tuple(_ZONES[seats][chair] for chair in chairs(seats, home))
    return TablePlan(tuple(zone.path for zone in zones), double_salida=LYING, zones=zones)


def _outline(*points: tuple[float, float]) -> Outline:
    return tuple(Point(*point) for point in points)


_FAR = 1000

# Two seats: half the table each.
_HALF = Zone(
    ArmPath(DOWN, RIGHT, (-11.5, 11.5), stem=3),
    _outline((-_FAR, 0), (_FAR, 0), (_FAR, _FAR), (-_FAR, _FAR)),
    Box(-8, 1.5, -1.5, 4),
)

# Three seats: a band along the bottom, and the two upper corners.
_BAND = Zone(
    _HALF.path,
    _outline(
        (0, 0), (1.5, 1.5), (_FAR, 1.5), (_FAR, _FAR), (-_FAR, _FAR), (-_FAR, 1.5), (-1.5, 1.5)
    ),
    Box(-8, 2, -1.5, 4.5),
)
_RIGHT_CORNER = Zone(
    ArmPath(RIGHT, UP, (-0.5, 6.5), stem=8.5),
    _outline((0, 0), (0, -_FAR), (_FAR, -_FAR), (_FAR, 1.5), (1.5, 1.5)),
    Box(1, -4.5, 7, -2),
)
_LEFT_CORNER = Zone(
    ArmPath(LEFT, UP, (-0.5, 6.5), stem=8.5),
    _outline((0, 0), (-1.5, 1.5), (-_FAR, 1.5), (-_FAR, -_FAR), (0, -_FAR)),
    Box(-7, -4.5, -1, -2),
)

# Four seats: the table is twice as wide as it is deep, so the side seats get a lane that leads to
# a full-depth wing, and the other two get the ground between the wings.
_NEAR = Zone(
    ArmPath(DOWN, RIGHT, (-8.5, 8.5), stem=3),
    _outline(
        (0, 0), (1.5, 1.5), (9.25, 1.5), (9.25, _FAR), (-9.25, _FAR), (-9.25, 1.5), (-1.5, 1.5)
    ),
    Box(-8, 2, -1.5, 4.5),
)
_WING = Zone(
    ArmPath(RIGHT, UP, (-6.5, 6.5), stem=10.5),
    _outline(
        (0, 0),
        (1.5, -1.5),
        (9.25, -1.5),
        (9.25, -_FAR),
        (_FAR, -_FAR),
        (_FAR, _FAR),
        (9.25, _FAR),
        (9.25, 1.5),
        (1.5, 1.5),
    ),
    Box(9.5, 1.75, 12.5, 4.75),
)

_ZONES: dict[int, dict[Chair, Zone]] = {
    2: {Chair.BOTTOM: _HALF, Chair.TOP: _HALF.opposite},
    3: {Chair.BOTTOM: _BAND, Chair.RIGHT: _RIGHT_CORNER, Chair.LEFT: _LEFT_CORNER},
    4: {
        Chair.BOTTOM: _NEAR,
        Chair.RIGHT: _WING,
        Chair.TOP: _NEAR.opposite,
        Chair.LEFT: _WING.opposite,
    },
}
