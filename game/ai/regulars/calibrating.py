"""Finding the tolerance that gives each regular their place between `novato` and the best."""

from collections.abc import Iterator

import numpy as np

from game.ai.regulars.calibration import Calibration
from game.ai.regulars.characters import CHARACTERS
from game.ai.regulars.measuring import leads_over_botagorda, novato_scorer
from game.ai.regulars.play import EFFORTS
from game.ai.regulars.scorer import RegularScorer
from game.ai.variants import MODEL_LOADERS
from game.engine.rules import Rules
from game.engine.setup import Regular
from game.engine.variants import GAMES
from game.engine.variants.cuban import Cuban

# Searching is too slow to measure here. These two figures are from docs/measurements.md.
MAESTRO_POINTS = 16.4
EUSEBIO_SEARCH_GAIN = 1.8

HANDS = 20_000  # for each measurement
FIRST_TRIES = (0, 8, 24)  # tolerances, of which the last is the most that anyone has
CLOSE_ENOUGH, MOST_TRIES = 0.25, 6  # points a hand, and measurements of one regular


def calibrate(hands: int = HANDS) -> Calibration:
    """Find every game's tolerances, and the Cuban points that they give on other deals."""
    tolerances = {game: dict(_tolerances(GAMES[game](), hands)) for game in MODEL_LOADERS}
    points: dict[str, float] = {}
    for regular, character in CHARACTERS.items():
        scorer = RegularScorer(character, tolerances[Cuban.game][regular])
        points[regular] = _lead(scorer, Cuban(), 4 * hands, seed=1)
    points[Regular.EUSEBIO] += EUSEBIO_SEARCH_GAIN
    points[Regular.OFELIA] = MAESTRO_POINTS
    return Calibration(tolerances, {regular: round(lead, 1) for regular, lead in points.items()})


def _tolerances(rules: Rules, hands: int) -> Iterator[tuple[str, float]]:
    """Yield each regular's tolerance under these rules.

    Those who don't search are spaced evenly, from `novato` up to the best of them.
    """
    *weaker, best = (regular for regular in Regular if regular not in EFFORTS)
    novato = novato_scorer(np.random.default_rng(0))
    target = leads_over_botagorda(novato, rules, hands, seed=0).mean()
    top = _lead(RegularScorer(CHARACTERS[best], 0), rules, hands)
    for place, regular in enumerate(weaker):
        tolerance, reached = tolerance_for(regular, target, rules, hands)
        yield regular, tolerance
        target = reached + (top - reached) / (len(weaker) - place)
    yield from ((regular, 0) for regular in CHARACTERS if regular not in weaker)


def tolerance_for(regular: Regular, target: float, rules: Rules, hands: int) -> tuple[float, float]:
    """Find the tolerance that comes nearest to a lead of `target`, and the lead it should give.

    It interpolates between the tolerances tried so far, on the same deals each time.
    """

    def lead(tolerance: float) -> float:
        return _lead(RegularScorer(CHARACTERS[regular], tolerance), rules, hands)

    leads: dict[float, float] = {each: lead(each) for each in FIRST_TRIES}
    while True:
        tried = sorted(leads, key=leads.__getitem__)
        guess = round(float(np.interp(target, sorted(leads.values()), tried)), 2)
        miss = min(abs(each - target) for each in leads.values())
        if miss < CLOSE_ENOUGH or len(leads) == MOST_TRIES or guess in leads:
            return guess, float(np.clip(target, leads[tried[0]], leads[tried[-1]]))
        leads[guess] = lead(guess)


def _lead(scorer: RegularScorer, rules: Rules, hands: int, seed: int = 0) -> float:
    return float(leads_over_botagorda(scorer, rules, hands // len(rules.sides), seed).mean())
