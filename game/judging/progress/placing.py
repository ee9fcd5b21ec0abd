"""Which regular somebody plays like, from what each would have lost at the very same choices.

So hard choices, house rules and the company at the table weigh on everyone alike. Each loss counts
by its square root, so that one disaster doesn't decide the place.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, linear_regression
from typing import NamedTuple

from game.engine.setup import Regular

# For each choice of a hand: what it cost, then what each of the first regulars would have lost.
HandLosses = Sequence[Sequence[float]]

FEWEST_HANDS = 10
_LADDER = tuple(Regular)
_FOUR_IN_FIVE = 1.28  # standard errors


class Place(NamedTuple):
    """The likeliest regular, and the two between whom the truth lies about four times in five."""

    regular: Regular
    lowest: Regular
    highest: Regular
    hands: int


def place(hands: Sequence[HandLosses]) -> Place | None:
    """None with too few hands, or if they don't tell the regulars apart."""
    totals = [_totals(hand) for hand in hands if hand]
    if len(totals) < FEWEST_HANDS:
        return None
    own, *regulars = map(fmean, zip(*totals, strict=True))
    slope, first = linear_regression(range(len(regulars)), regulars)
    if slope >= 0:
        return None
    step = (own - first) / slope
    misses = [hand[0] - _on_the_line(hand[1:], step) for hand in totals]
    error = sqrt(fmean(miss**2 for miss in misses) / (len(totals) - 1)) / -slope
    step, margin = _on_the_ladder(step), max(1, _FOUR_IN_FIVE * error)
    steps = (step, step - margin, step + margin)
    regular, lowest, highest = (_LADDER[round(_on_the_ladder(each))] for each in steps)
    return Place(regular, lowest, highest, len(totals))


def _totals(hand: HandLosses) -> list[float]:
    return [sum(map(sqrt, column)) for column in zip(*hand, strict=True)]


def _on_the_line(losses: Sequence[float], step: float) -> float:
    slope, first = linear_regression(range(len(losses)), losses)
    return first + slope * step


def _on_the_ladder(step: float) -> float:
    return min(max(step, 0), len(_LADDER) - 1)
