"""What searching adds to a regular: python -m tests.benchmarks.search_gain REGULAR DEALS

A pair plays botagorda through the engine. Wherever the search changes a move, both moves are
played out in fresh imagined deals, with no more searching. A hand's differences add up to an
estimate of its gain, which is far less noisy than its score but is only as right as the beliefs.
"""

import sys

import numpy as np

from game.ai.levels import decide
from game.ai.maestro.beliefs import DealSampler
from game.ai.policy import network_policy
from game.ai.regulars.characters import CHARACTERS
from game.ai.regulars.measuring import shedding_scorer
from game.ai.regulars.play import action_without_search
from game.ai.regulars.scorer import scorer_for
from game.ai.simulator.convert import moves_as_arrays, table_of
from game.ai.simulator.playouts import Playouts
from game.ai.veterano import veterano
from game.arena.contest import Contest, play_deal
from game.engine.setup import Level, Regular
from game.engine.variants.cuban import Cuban
from tests.benchmarks.regulars import SEED, with_margin

IMAGINED_DEALS, PLAYS_WEIGHED = 200, 8000


def advantage(view, taken, instead_of, ours, theirs, rng):
    """The points that one move gains on another, if the sides then play as these scorers do."""
    rules, table = view.rules, table_of(view.position)
    side = rules.side_of(view.seat)
    racks = np.tile(DealSampler(view, table, PLAYS_WEIGHED, rng).draw(IMAGINED_DEALS).racks, 2)
    hands = Playouts(table.copies(np.zeros(racks.shape[1], np.intp)), racks)
    _, tile, arm = (each.repeat(IMAGINED_DEALS) for each in moves_as_arrays([taken, instead_of]))
    hands.lay(np.arange(len(tile)), tile, arm)
    while hands.live.any():
        hands.take_turn(ours if rules.side_of(hands.tables.turn) == side else theirs)
    first, second = hands.outcomes().net(rules, side).reshape(2, -1).mean(axis=1)
    return first - second


def gain_a_hand(regular, deal):
    rng, advantages = np.random.default_rng([SEED, deal]), []
    has_scorer = regular in CHARACTERS
    scorer = scorer_for(regular, Cuban.game) if has_scorer else network_policy

    def noting(player, view, seed):
        taken = decide(player, view, seed)
        if player == regular and len(view.plays) > 1:
            plain = action_without_search(regular, view) if has_scorer else veterano(view)
            if plain != taken:
                advantages.append(advantage(view, taken, plain, scorer, shedding_scorer(rng), rng))
        return taken

    result = play_deal(Contest(Cuban(), (regular, Level.BOTAGORDA) * 2, SEED), deal, noting)
    return sum(advantages) / result.hands


if __name__ == "__main__":
    searcher, deals = Regular(sys.argv[1]), int(sys.argv[2])
    gains = [gain_a_hand(searcher, deal) for deal in range(deals)]
    print(f"{searcher}: the search adds {with_margin(gains)} points a hand")
