"""How good a deal was: what it comes to when equal players play it, over and over."""

import numpy as np

from game.ai.policy import learned
from game.ai.simulator.move_batch import Moves
from game.ai.simulator.playouts import Hands
from game.ai.simulator.table_batch import Tables
from game.ai.simulator.tile_sets import Floats, Ints, Sets, set_of
from game.engine.position import Position
from game.engine.tiles import Deal

PLAYS = 2000
# In points. Without it every play of the deal would be the same one, lucky turns and all.
_WHIM = 2.0


def worth_of_deal(position: Position, deal: Deal) -> tuple[float, ...]:
    """By side: the chance of winning the hand.

    The salida is part of the luck. It needs every rack, so it is for hands that are over.
    """
    assert position.opener is not None
    rng, rules = np.random.default_rng(0), position.rules

    def player(tables: Tables, at: Ints, rack: Sets, moves: Moves) -> Floats:
        return learned(tables, at, rack, moves) + rng.gumbel(0, _WHIM, len(moves.tile))

    racks = np.array([[set_of(rack)] * PLAYS for rack in deal])
    ended = Hands(Tables.dealt(rules, position.opening, position.opener, PLAYS), racks).play_out(
        player
    )
    return tuple(float((ended.side == side).mean()) for side in range(len(rules.sides)))
