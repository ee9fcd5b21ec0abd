"""Scoring a batch of finished simulated hands."""

from dataclasses import dataclass

import numpy as np

from game.ai.simulator.tile_sets import Flags, Floats, Ints, TileSets, weight
from game.engine.rules import Rules

NOBODY = -1


@dataclass(frozen=True, slots=True)
class Outcomes:
    """The winning side and its points, for each of many hands."""

    side: Ints  # that won, or NOBODY
    points: Ints

    def net(self, rules: Rules, side: int, bonus: float = 0) -> Floats:
        """A side's gain over the average other side, with `bonus` points for winning at all."""
        share = np.where(self.side == side, 1, -1 / (len(rules.sides) - 1))
        return np.asarray(share * (self.points + bonus) * (self.side != NOBODY))


def score(
    rules: Rules, opener: int, left: TileSets, both_ends: Flags, equal_ends: Flags
) -> Outcomes:
    """The outcome of each hand, from the racks `left`, shaped (seat, table).

    The flags say whether the last tile fitted both ends, and whether those ends were equal.
    """
    house = rules.house_rules()
    pips = weight(left).reshape(-1, len(rules.sides), left.shape[1])  # (partner, side, table)
    carried = pips.sum(axis=0)

    weighed = carried if house.get("tranca_count") == "team" else pips.min(axis=0)  # C5, L6
    lightest = weighed == weighed.min(axis=0)
    side = np.where(lightest.sum(axis=0) == 1, lightest.argmax(axis=0), NOBODY)
    if house.get("tranca_tie") == "opener":
        side[lightest[rules.side_of(opener)]] = rules.side_of(opener)
    if house.get("blocked") == "void":
        side[:] = NOBODY

    went_out = (left == 0).any(axis=0)
    side = np.where(went_out, left.argmin(axis=0) % len(rules.sides), side)
    points = carried.sum(axis=0)
    if house.get("score") != "all":  # C6, L7
        points -= carried[side, np.arange(len(side))]
    if house.get("capicua") == "double":  # C7
        points *= 1 + (went_out & both_ends & ~(equal_ends & bool(house["capicua_strict"])))
    return Outcomes(side, points * (side != NOBODY))
