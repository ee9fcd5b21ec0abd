"""Fresh hands for practice."""

import numpy as np

from game.ai.simulator.playouts import Playouts
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import BIT, DOUBLES
from game.engine.opening import Lead, Opening, OpeningReason
from game.engine.rules import Rules
from game.engine.variants.longana import Longana


def practice_hands(rules: Rules, rng: np.random.Generator, deals: int, copies: int = 1) -> Playouts:
    """Seat 0 leads as last hand's winner would. In Longana, deals where it can't are left out."""
    tiles = rng.permuted(np.tile(BIT[: len(rules.tiles)], (deals, 1)), axis=1)
    dealt = tiles[:, : rules.seats * rules.rack_size].reshape(deals, rules.seats, -1)
    racks = dealt.sum(axis=2).T
    if isinstance(rules, Longana):
        racks = racks[:, racks[0] & DOUBLES != 0]
    racks = np.ascontiguousarray(np.repeat(racks, copies, axis=1))
    opening = Opening(
        OpeningReason.WON, (0,), Lead.ANY_DOUBLE if isinstance(rules, Longana) else Lead.ANY
    )
    return Playouts(TableBatch.dealt(rules, opening, 0, racks.shape[1]), racks)
