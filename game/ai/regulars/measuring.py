"""Measuring a scorer against `botagorda` in the simulator, on duplicate deals."""

import numpy as np

from game.ai.novato import NOVATO_SHEDS
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.playouts import MoveScorer
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import PIPS, TILES, Floats, Ints, TileSets
from game.engine.rules import Rules


def shedding_scorer(rng: np.random.Generator, share: float = 1) -> MoveScorer:
    """Return a scorer that plays as `botagorda` in that share of its choices, or else at random."""

    def score(_tables: TableBatch, at: Ints, _rack: TileSets, moves: MoveBatch) -> Floats:
        sheds = (rng.random(len(at)) < share)[moves.choice]
        # It draws a tile first and then an end, so a tile that fits twice is no likelier.
        tile_draw = rng.integers(1 << 16, size=(len(at), len(TILES)), dtype=np.uint16)
        heaviest = (PIPS[moves.tile] << 16) + tile_draw[moves.choice, moves.tile]
        return np.asarray(sheds * heaviest + rng.random(len(moves.tile)))

    return score


def novato_scorer(rng: np.random.Generator) -> MoveScorer:
    return shedding_scorer(rng, NOVATO_SHEDS)


def leads_over_botagorda(player: MoveScorer, rules: Rules, deals: int, seed: int) -> Floats:
    """Return the player's lead in points a hand on each deal, having played it from every side."""
    leads = []
    for side in range(len(rules.sides)):
        rng = np.random.default_rng(seed)
        hands, botagorda = practice_hands(rules, rng, deals), shedding_scorer(rng)
        while hands.live.any():
            hands.take_turn(player if rules.side_of(hands.tables.turn) == side else botagorda)
        leads.append(hands.outcomes().net(rules, side))
    return np.asarray(np.mean(leads, axis=0))
