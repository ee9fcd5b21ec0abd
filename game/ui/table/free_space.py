"""Finding a place on the felt where some words will hide as little as possible."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.tween import XY

_STEP = 18  # between the places that are tried


def clearest_place(size: XY, room: FRect, near: XY, *obstacles: Sequence[FRect]) -> FRect:
    """Return the place in `room` nearest to `near` that covers no obstacle, or else the fewest.

    The groups of obstacles are in order of how much it matters to leave them in sight.
    """
    box = FRect((0, 0), size).move_to(center=near).clamp(room)
    in_the_way = [
        rect for group in obstacles for rect in group if rect.colliderect(room.union(box))
    ]
    if box.collidelist(in_the_way) < 0:
        return box
    across = _starts(box.left, box.width, room.left, room.right, near[0])
    down = _starts(box.top, box.height, room.top, room.bottom, near[1])
    places = sorted((away_x + away_y, x, y) for away_x, x in across for away_y, y in down)
    for _, x, y in places:
        box.topleft = x, y
        if box.collidelist(in_the_way) < 0:
            return box
    boxes = (FRect((x, y), size) for _, x, y in places[::3])
    return min(boxes, key=lambda place: covered(place, obstacles))


def covered(place: FRect, obstacles: Sequence[Sequence[FRect]]) -> list[int]:
    """Count how many of each group of obstacles lie under `place`."""
    return [len(place.collidelistall(group)) for group in obstacles]


def gap(rect: FRect, point: XY) -> float:
    """Return the distance from the point to the rectangle's nearest edge, or 0 if it is inside."""
    across = max(rect.left - point[0], 0, point[0] - rect.right)
    down = max(rect.top - point[1], 0, point[1] - rect.bottom)
    return math.hypot(across, down)


def _starts(
    best: float, length: float, low: float, high: float, near: float
) -> list[tuple[float, float]]:
    """Return the starts to try along one axis, each as (squared distance from `near`, start)."""
    last, first = high - length, low + (best - low) % _STEP
    between = (first + _STEP * step for step in range(int((last - first) // _STEP) + 1))
    starts = [low, *between, last] if last > low else [best]

    def away(start: float) -> float:
        """Return how far from `near` a box that starts here is.

        It is measured from the nearest edge and a little from the middle, so a wide box counts as
        near.
        """
        return max(start - near, 0, near - start - length) + abs(start + length / 2 - near) / 3

    return [(away(start) ** 2, start) for start in starts]
