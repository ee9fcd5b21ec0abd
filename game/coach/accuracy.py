"""Accuracy: one score for how well somebody chose, whatever the tiles and the result."""

from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from game.engine.setup import Regular

# The best move scores 100, and the score halves with every so many points that a move costs. So a
# disaster costs one choice's share and no more, and steady small losses count.
HALVED_BY_POINTS = 2
# What each regular scores, weakest first: `tests.benchmarks.accuracy regulars`, smoothed to rise.
USUAL = {
    "cuban": (61, 63, 65, 69, 72, 74, 77, 83, 86, 90, 94, 97),
    "longana": (58, 66, 69, 71, 73, 75, 77, 79, 83, 91, 94, 98),
}


class Accuracy(NamedTuple):
    """A score from 0 to 100, and the regular who usually scores nearest to it."""

    score: int
    regular: Regular
    choices: int  # that it rests on


def accuracy(game: str, costs: Iterable[float]) -> Accuracy | None:
    """Score some choices by what each cost against the best move. Return None if there are none."""
    scores = [100 * 0.5 ** (cost / HALVED_BY_POINTS) for cost in costs]
    if not scores:
        return None
    score = round(fmean(scores))
    usual = dict(zip(Regular, USUAL[game], strict=True))
    return Accuracy(score, min(usual, key=lambda each: abs(usual[each] - score)), len(scores))
