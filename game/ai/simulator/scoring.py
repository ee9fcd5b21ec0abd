"""Scoring a batch of finished simulated hands."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import Flags, Floats, Ints, TileSets, size, weight
from game.engine.rules import Rules

NOBODY = -1


class LastTiles(NamedTuple):
    """What decides a capicúa, at each table where someone has gone out."""

    fitted_both_ends: Flags
    on_equal_ends: Flags
    double: Flags


@dataclass(frozen=True, slots=True)
class Outcomes:
    """The winning side and its points, for each of many hands."""

    side: Ints  # that won, or NOBODY
    points: Ints
    bonus_side: Ints  # that earned the salida's bonus, or NOBODY

    @classmethod
    def without_bonus(cls, side: Ints, points: Ints) -> "Outcomes":
        return cls(side, points, np.full_like(side, NOBODY))

    def net(self, rules: Rules, side: int, for_winning: float = 0) -> Floats:
        """Return a side's gain over the average other side, with extra points `for_winning`."""

        def share(scorer: Ints) -> Floats:
            return np.where(scorer == side, 1, np.where(scorer == NOBODY, 0, -1 / others))

        others = len(rules.sides) - 1
        bonus = share(self.bonus_side) * salida_bonus(rules)
        return np.asarray(share(self.side) * (self.points + for_winning) + bonus)


def salida_bonus(rules: Rules) -> int:
    """Return what a pass on a double salida is worth under these rules."""
    return int(rules.house_rules().get("salida_bonus", 0))


def score(tables: TableBatch, left: TileSets, last: LastTiles) -> Outcomes:
    """Return the outcome of each hand, from the racks `left`, shaped (seat, table)."""
    rules, opener = tables.rules, tables.opener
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
        points[went_out & _is_capicua(rules, last)] *= 2
    points[side == NOBODY] = 0
    return Outcomes(side, points, _bonus_side(tables))


def _is_capicua(rules: Rules, last: LastTiles) -> Flags:
    house, capicua = rules.house_rules(), last.fitted_both_ends
    if house["capicua_strict"]:
        capicua = capicua & ~last.on_equal_ends
    if not house["capicua_doubles"]:
        capicua = capicua & ~last.double
    return capicua


def _bonus_side(tables: TableBatch) -> Ints:  # C6
    rules, side = tables.rules, np.full(len(tables), NOBODY)
    if salida_bonus(rules):
        # A finished table passes while the others play on, so one blocked at once earns nothing.
        blocked_at_once = size(tables.unplayed) == len(rules.tiles) - 1
        side[tables.salida_passed & ~blocked_at_once] = rules.side_of(tables.opener)
    return side
