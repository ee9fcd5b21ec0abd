"""The error of a Cuban hint in the first two rounds: python -m tests.benchmarks.hints [POSITIONS]

Today's search and the first release's each rate every move. Two longer searches that play every
hand to its end say what the moves really cost. Their noise is independent, so the product of a
hint's two differences from them averages to its own squared error, with any bias included.
"""

import sys
import time
from itertools import islice
from math import sqrt
from statistics import fmean

import numpy as np

from game.ai.maestro import report, search
from game.arena.summary import rate
from game.coach.advice import HINT_EFFORT, choices
from game.engine.variants.cuban import Cuban
from tests.benchmarks import positions
from tests.benchmarks.released_levels import as_released, module

POSITIONS, TURNS, LONGER = 150, 8, 4


def rated(searcher, effort, view, seed, times):
    """Each move's cost less the mean cost, the stated errors, and the processor time."""
    effort = effort(plays=effort().plays * times, rounds=effort().rounds * times)
    started = time.process_time()
    options = searcher.report(view, seed, effort, thorough=True).options
    spent = time.process_time() - started
    costs = np.array([each.cost for each in sorted(options, key=lambda each: str(each.action))])
    return costs - costs.mean(), [each.cost_error for each in options if each.cost_error], spent


def measure(view, seed):
    """By search: the squared error of a gap between two moves, as found and as stated, and time."""
    released = module("ai.maestro.report"), module("ai.maestro.search").Effort, as_released(view)
    one, other = (rated(*released, -seed - part, LONGER)[0] for part in (10**6, 2 * 10**6))
    figures = {}
    for name, hinter in (("released", released), ("today", (report, search.Effort, view))):
        costs, stated, spent = rated(*hinter, seed, HINT_EFFORT)
        found = 2 * (costs - one) @ (costs - other) / (len(costs) - 1)
        figures[name] = found, fmean(error**2 for error in stated), spent
    return figures


def root(squares):
    mean = rate(squares, [1] * len(squares))
    low, high = (sqrt(max(mean.value + way * mean.margin, 0)) for way in (-1, 1))
    return f"{sqrt(max(mean.value, 0)):.2f} ({low:.2f} to {high:.2f})"


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else POSITIONS
    views = (match.view(match.turn) for match in positions.choices(Cuban(), "veterano", seed=3))
    early = (view for view in views if len(view.position.turns) < TURNS and len(choices(view)) > 1)
    results = [measure(view, seed) for seed, view in enumerate(islice(early, count))]
    for name in ("released", "today"):
        found, stated, spent = zip(*(each[name] for each in results), strict=True)
        print(f"{name}: error {root(found)}, stated as {root(stated)}, in {fmean(spent):.2f} s")
    less = rate([each["released"][0] - each["today"][0] for each in results], [1] * count)
    print(f"the squared error is less by {less.value:.2f} ± {less.margin:.2f}")
