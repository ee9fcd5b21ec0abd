"""Which side of the table each seat sits at."""

from enum import Enum
from functools import cache

from game.layout.geometry import DOWN, LEFT, RIGHT, UP


class Chair(Enum):
    """Where a seat sits, as the heading from the middle of the table toward it."""

    BOTTOM = DOWN
    RIGHT = RIGHT
    TOP = UP
    LEFT = LEFT


_CHAIRS = {
    2: (Chair.BOTTOM, Chair.TOP),
    3: (Chair.BOTTOM, Chair.RIGHT, Chair.LEFT),
    4: (Chair.BOTTOM, Chair.RIGHT, Chair.TOP, Chair.LEFT),
}


@cache
def chairs(seats: int, home: int) -> tuple[Chair, ...]:
    """Return each seat's chair, counterclockwise, with seat `home` at the bottom."""
    return tuple(_CHAIRS[seats][(seat - home) % seats] for seat in range(seats))
