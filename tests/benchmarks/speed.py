"""How fast the strong levels' machinery runs on one core: python -m tests.benchmarks.speed"""

import time

import numpy as np

from game.ai.policy import network_policy
from game.ai.simulator.dealing import practice_hands
from tests.support.games import TABLE_IDS, TABLES

BATCHES, HANDS = 10, 2000

if __name__ == "__main__":
    rng = np.random.default_rng(0)
    for name, rules in zip(TABLE_IDS, TABLES, strict=True):
        batches = [practice_hands(rules, rng, HANDS) for _ in range(BATCHES)]
        started = time.process_time()
        played = sum(len(hands.play_out(network_policy).side) for hands in batches)
        print(f"{name}: {played / (time.process_time() - started):,.0f} playouts a second")
