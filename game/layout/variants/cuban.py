"""The Cuban line: end 0 runs left and winds upward, end 1 runs right and winds downward."""

from game.layout.arm import ArmPath
from game.layout.geometry import DOWN, LEFT, RIGHT, UP
from game.layout.table_plan import STANDING, TablePlan

# Each arm's first turn comes early, which keeps the tiles large for the first half of a hand.
_ROW = (-12.5, 10.5)


def bending_line(seats: int, home: int) -> TablePlan:
    return TablePlan((ArmPath(UP, LEFT, _ROW), ArmPath(DOWN, RIGHT, _ROW)), double_salida=STANDING)
