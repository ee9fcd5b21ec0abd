"""The Cuban line."""

from game.layout.arm import ArmPath
from game.layout.geometry import DOWN, LEFT, RIGHT, UP

# The Cuban line: end 0 runs left and winds upward, end 1 runs right and winds downward.
LINE = (ArmPath(UP, LEFT, (-12.5, 12.5)), ArmPath(DOWN, RIGHT, (-12.5, 12.5)))
