"""A Longana player who keeps their longest string for home, and sheds the rest elsewhere."""

import numpy as np

from game.ai import levels
from game.ai.simulator.convert import ONE_TABLE, distinct_plays, table_of
from game.ai.simulator.longest_string import left_after_longest_string
from game.ai.simulator.tile_sets import BIT, HIGH, PIPS, size

KEEPER = "keeper"


def keeper_scores(tables, at, rack, moves):
    """A `MoveScorer`: the fewest tiles left outside the string, and then the heaviest tile."""
    pips = PIPS[moves.tile]
    if tables.turns:
        home = tables.ends[tables.turn][at][moves.choice]
        home = np.where(moves.arm == tables.turn, pips - home, home)
    else:
        home = HIGH[moves.tile]
    spare = left_after_longest_string(rack[moves.choice] ^ BIT[moves.tile], home)
    return pips - 100 * size(spare).astype(np.float32)


def keeper(view):
    if len(view.legal) == 1:
        return view.legal[0]
    table = table_of(view.position)
    rack, moves, plays = distinct_plays(table, view.rack)
    return plays[moves.best(keeper_scores(table, ONE_TABLE, rack, moves))[0]]


def decide(player, view, seed):
    return keeper(view) if player == KEEPER else levels.decide(player, view, seed)
