"""Finding a place on the felt where some words will hide as little as possible."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.ui.tween import XY

_STEP = 18  # between the places that are tried


def clearest_place(size: XY, room: FRect, near: XY, *obstacles: Sequence[FRect]) -> FRect:
    """The place in `room` nearest to `near` that covers no obstacle, or else the fewest.

    The groups of obstacles are in order of how much it matters to leave them in sight.
    """
    box, everything = FRect((0, 0), size), [rect for group in obstacles for rect in group]
    wanted = box.move_to(center=near).clamp(room)
    if wanted.collidelist(everything) < 0:
        return wanted
    places = [
        box.move_to(topleft=(x, y))
        for x in _stops(wanted.left, room.left, room.right - box.width)
        for y in _stops(wanted.top, room.top, room.bottom - box.height)
    ]
    # Measured from its nearest edge and from its middle, so that a wide box counts as near.
    places.sort(key=lambda place: gap(place, near) + gap(FRect(place.center, (0, 0)), near) / 3)
    clear = next((place for place in places if place.collidelist(everything) < 0), None)
    return clear or min(places, key=lambda place: covered(place, obstacles))


def covered(place: FRect, obstacles: Sequence[Sequence[FRect]]) -> list[int]:
    """How many of each group of obstacles lie under `place`."""
    return [len(place.collidelistall(group)) for group in obstacles]


def _stops(through: float, least: float, most: float) -> list[float]:
    """Evenly spaced values that include `through`, and both ends of the range."""
    if most <= least:
        return [through]
    first = least + (through - least) % _STEP
    return [least, *(first + _STEP * n for n in range(int((most - first) // _STEP) + 1)), most]


def gap(rect: FRect, point: XY) -> float:
    """The distance from the point to the nearest edge."""
    across = max(rect.left - point[0], 0, point[0] - rect.right)
    down = max(rect.top - point[1], 0, point[1] - rect.bottom)
    return math.hypot(across, down)
