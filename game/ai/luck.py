"""The luck of a deal: how often each side wins it when equal players play it many times."""

import numpy as np

from game.ai.policy import network_policy
from game.ai.simulator.dealing import new_tables
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import Floats, Ints, TileSets, set_of
from game.engine.position import Position
from game.engine.tiles import Deal

PLAYS = 2000
# Added to the scores, in points. Without it every play of the deal would be the same.
_NOISE = 2.0


def worth_of_deal(position: Position, deal: Deal) -> tuple[tuple[float, float], ...]:
    """Return each side's chance of winning with this deal, and the lead in points to expect.

    The salida is part of the luck. It needs every rack, so it is for hands that are over.
    """
    assert position.opener is not None
    rng, rules = np.random.default_rng(0), position.rules

    def player(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
        return network_policy(tables, at, rack, moves) + rng.gumbel(0, _NOISE, len(moves.tile))

    racks = np.array([[set_of(rack)] * PLAYS for rack in deal])
    ended = Playouts(new_tables(rules, position.opening, position.opener, PLAYS), racks).play_out(
        player
    )
    return tuple(
        (float((ended.side == side).mean()), float(ended.net(rules, side).mean()))
        for side in range(len(rules.sides))
    )
