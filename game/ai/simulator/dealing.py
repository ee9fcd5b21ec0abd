"""Starting simulated hands: empty tables for any game, and random deals to practise on."""

import numpy as np

from game.ai.simulator.playouts import Playouts
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import BIT, DOUBLES
from game.ai.variants import model_for
from game.engine.opening import Lead, Opening, OpeningReason
from game.engine.rules import Rules


def new_tables(rules: Rules, opening: Opening, opener: int, count: int = 1) -> TableBatch:
    """Return `count` tables of that game, before the salida."""
    return model_for(rules).tables.dealt(rules, opening, opener, count)


def practice_hands(rules: Rules, rng: np.random.Generator, deals: int, copies: int = 1) -> Playouts:
    """Deal random hands, which seat 0 opens as last hand's winner.

    Any deal that it can't open is left out.
    """
    lead = model_for(rules).practice_lead
    tiles = rng.permuted(np.tile(BIT[: len(rules.tiles)], (deals, 1)), axis=1)
    dealt = tiles[:, : rules.seats * rules.rack_size].reshape(deals, rules.seats, -1)
    racks = dealt.sum(axis=2).T
    if lead is Lead.ANY_DOUBLE:
        racks = racks[:, racks[0] & DOUBLES != 0]
    racks = np.ascontiguousarray(np.repeat(racks, copies, axis=1))
    opening = Opening(OpeningReason.WON, (0,), lead)
    return Playouts(new_tables(rules, opening, 0, racks.shape[1]), racks)
