"""Whether `maestro`'s chances come true: python -m tests.benchmarks.beliefs [OPPONENTS]"""

import sys
from itertools import islice

import numpy as np

from game.ai.maestro.beliefs import DealSampler
from game.ai.maestro.possible_deals import PossibleDeals
from game.ai.maestro.search import Effort
from game.ai.simulator.convert import table_of
from game.ai.simulator.tile_sets import BIT, set_of
from game.engine.variants.cuban import Cuban
from tests.benchmarks.positions import choices

POSITIONS, DEALS = 300, 1000

if __name__ == "__main__":
    opponents = sys.argv[1] if len(sys.argv) > 1 else "veterano"
    rng, rows = np.random.default_rng(0), []
    for match in islice(choices(Cuban(), opponents, seed=1), POSITIONS):
        view = match.view(match.turn)
        table = table_of(view.position)
        even = PossibleDeals(view, table).deals(DEALS, rng)
        weighted = DealSampler(view, table, Effort().plays, rng).draw(DEALS).racks
        for seat in view.rules.seats_from(view.seat)[1:]:
            true = np.array([set_of(match.hands[-1].racks[seat])])
            rows.append(
                [
                    (racks & BIT[:, None] != 0).mean(axis=1)
                    for racks in (even[seat], weighted[seat], true)
                ]
            )
    even, weighted, true = np.hstack(rows)
    for name, chances in (("passes alone", even), ("passes and plays", weighted)):
        print(f"{name}: squared error {((chances - true) ** 2).sum() / POSITIONS:.2f} a position")
    for low in (0, 0.2, 0.4, 0.6, 0.8):
        band = (weighted > low) & (weighted <= low + 0.2)
        print(f"said {weighted[band].mean():.0%}, was {true[band].mean():.0%}: {band.sum()} tiles")
