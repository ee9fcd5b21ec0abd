"""Today's `maestro` and the first release's, in the same Cuban positions.

python -m tests.benchmarks.decisions [HANDS]

Both decide every choice of one pair, in hands that `veterano` plays. Where they differ, both moves
are played to the end in fresh imagined deals. That is far less noisy than a contest, but it is
only as right as the beliefs, and it gives no credit for better play later in the hand.
"""

import sys
import time
from random import Random

import numpy as np

from game.ai.policy import network_policy
from game.arena.summary import rate
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.variants.cuban import Cuban
from tests.benchmarks.released_levels import PREFIX, decide
from tests.benchmarks.search_gain import advantage

HANDS, SEED = 100, 1226
PLAYERS = ("maestro", PREFIX + "maestro")


def choices_in_a_hand(deal):
    match, _ = deal_next(Match.new(Cuban()), Random(f"decisions {SEED} {deal}"))
    while (seat := match.turn) is not None:
        view = match.view(seat)
        if view.rules.side_of(seat) == 0 and len(view.legal) > 1:
            yield view
        match, _ = match.act(seat, decide("veterano", view, 0))


def compare(deal):
    """Over one hand: the points that today's moves gain, and each player's processor time."""
    rng, gain, seconds = np.random.default_rng([SEED, deal]), 0, dict.fromkeys(PLAYERS, 0)
    for view in choices_in_a_hand(deal):
        taken = []
        for player in PLAYERS:
            started = time.process_time()
            taken.append(decide(player, view, deal))
            seconds[player] += time.process_time() - started
        if taken[0] != taken[1]:
            gain += advantage(view, *taken, network_policy, network_policy, rng)
    return gain, *seconds.values()


if __name__ == "__main__":
    hands = int(sys.argv[1]) if sys.argv[1:] else HANDS
    compare(hands)  # or loading would count as thinking
    gains, today, released = zip(*map(compare, range(hands)), strict=True)
    gain, ratio = rate(gains, [1] * hands), rate(today, released)
    print(f"today's moves gain {gain.value:+.1f} ± {gain.margin:.1f} points a hand")
    print(
        f"in {ratio.value:.2f} ± {ratio.margin:.2f} of the time: {sum(today) / hands:.2f} s a hand"
    )
