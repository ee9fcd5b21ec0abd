"""The few endings of a hand to which the value network gives chances."""

import numpy as np

from game.ai.simulator.scoring import NOBODY, Outcomes
from game.ai.simulator.tile_sets import Floats

_POINTS = np.array([0, 8, 16, 25, 35, 47, 60, 78, 100, 140, 250])
COUNT = 2 * len(_POINTS) + 1


def endings(side: int) -> Outcomes:
    """Return every ending, in the order of the network's outputs.

    Wins of each size for `side`, which is on turn, come first, then the other side's, then a draw.
    """
    sides = np.repeat([side, 1 - side], len(_POINTS))
    return Outcomes.without_bonus(np.append(sides, NOBODY), np.append(np.tile(_POINTS, 2), 0))


def as_chances(outcomes: Outcomes, side: int) -> Floats:
    """Return the outcomes as chances of the endings, shaped (ending, hand).

    Each outcome is shared between the two nearest endings, which keeps its mean.
    """
    shares = np.array([np.interp(outcomes.points, _POINTS, one) for one in np.eye(len(_POINTS))])
    won, lost, drawn = (outcomes.side == winner for winner in (side, 1 - side, NOBODY))
    return np.vstack([shares * won, shares * lost, drawn], dtype=np.float32)


def softmax(scores: Floats) -> Floats:
    """Return the chances that the network's scores stand for. Both are (ending, hand)."""
    odds = np.exp(scores - scores.max(axis=0))
    return np.asarray(odds / odds.sum(axis=0))
