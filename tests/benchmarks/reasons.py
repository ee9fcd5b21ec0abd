"""Whether reasons are causes: python -m tests.benchmarks.reasons [cuban|longana] [POSITIONS]

A mistake is a move that the hint's search calls clearly worse, one at random from each position.
"""

import sys
from collections import Counter
from itertools import islice
from random import Random
from statistics import mean, stdev

import numpy as np

from game.ai.consequences import play_on
from game.ai.policy import network_policy
from game.ai.simulator.tile_sets import set_of
from game.coach.advice import advise, choices
from game.coach.reasons import reason_for
from game.engine.variants import GAMES
from tests.benchmarks import positions


def mistakes(rules, seed):
    """Endless matches, each with its best move and a mistake."""
    for number, match in enumerate(positions.choices(rules, "veterano", seed)):
        view = match.view(match.turn)
        if len(choices(view)) > 1:
            advice = advise(view, effort=1)
            if worse := [move.play for move in advice.moves if move.is_worse]:
                yield match, advice.best, Random(number).choice(worse)


def on_the_real_deal(match, best, played, kind):
    """The difference that the two moves make, with the network playing every real rack."""
    hand = match.hands[-1]
    racks = np.array([[set_of(rack)] for rack in hand.racks])
    _, happened = play_on(hand.position, (best, played), racks, network_policy)
    return happened[kind][0] - happened[kind][1]


def report(found):
    kinds, same, tied, foretold = Counter(), [], 0, {"chances": [], "pips": []}
    for match, best, played in found:
        first, second = (reason_for(match.view(match.turn), best, played, seed) for seed in (1, 2))
        if cause := first.cause:
            kinds[cause.kind] += 1
            tied += first.fact is not None
            same.append(second.cause is not None and second.cause.kind == cause.kind)
            way = np.sign(cause.best - cause.other)
            seen = way * on_the_real_deal(match, best, played, cause.kind)
            unit = "pips" if cause.kind == "pips_left" else "chances"
            foretold[unit].append((abs(cause.best - cause.other), seen))
    print(f"{kinds.total()} of {len(found)} mistakes have a cause, {tied} with a fact of the table")
    print(f"two seeds give the same kind for {sum(same)} of {len(same)}")
    print(", ".join(f"{kind} {count}" for kind, count in kinds.most_common()))
    for unit, pairs in foretold.items():
        if len(pairs) > 1:
            said, seen = zip(*pairs, strict=True)
            margin = 1.96 * stdev(seen) / len(seen) ** 0.5
            print(f"{unit}: {mean(said):.2f} foretold, {mean(seen):.2f} ± {margin:.2f} seen")


if __name__ == "__main__":
    game = sys.argv[1] if sys.argv[1:] else "cuban"
    count = int(sys.argv[2]) if sys.argv[2:] else 150
    report(list(islice(mistakes(GAMES[game](), seed=17), count)))
