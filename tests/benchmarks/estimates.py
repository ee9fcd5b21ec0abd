"""Whether the counting board's chances come true: python -m tests.benchmarks.estimates"""

from itertools import islice

import numpy as np

from game.coach import counting
from game.coach.advice import estimates
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from tests.benchmarks.positions import choices

POSITIONS = 400


def shown(match):
    """Each chance on the board, and whether it came true. Certainties are left out."""
    view = match.view(match.turn)
    chances, passed = estimates(view), counting.passed_on(view.position)
    for seat in view.rules.seats_from(view.seat)[1:]:
        for number, chance in enumerate(chances[seat]):
            if number not in passed[seat] and counting.counts(view)[number].unseen:
                yield chance, any(number in tile for tile in match.hands[-1].racks[seat])


if __name__ == "__main__":
    for rules in (Cuban(), Longana()):
        for others in ("veterano", "botagorda"):
            matches = islice(choices(rules, others, seed=3), POSITIONS)
            said, was = np.array([pair for match in matches for pair in shown(match)]).T
            bands = [np.minimum(said * 5, 4).astype(int) == band for band in range(5)]
            figures = (f"{said[b].mean():.0%} was {was[b].mean():.0%} ({b.sum()})" for b in bands)
            print(f"{rules.game} against {others}:", ", ".join(figures))
