"""The training plan of each network, and the loop that follows one."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.ai.features import features
from game.ai.network import Network
from game.ai.policy import network_name
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.move_batch import MoveBatch
from game.ai.training.optimizer import Ascent
from game.ai.training.selfplay import gradient
from game.engine.rules import Rules
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

HIDDEN = (64, 32)
LEARNING_RATE = 0.012
FIRST_ENTROPY_BONUS, LAST_ENTROPY_BONUS = (
    2.0,
    0.8,
)  # which leaves a unit of score worth about a point


@dataclass(frozen=True, slots=True)
class TrainingPlan:
    """The house rules that one network trains under, and for how many batches."""

    tables: tuple[Rules, ...]  # played in rotation, a batch at each
    batches: int

    @property
    def name(self) -> str:
        return network_name(self.tables[0])


def _longana(seats: int) -> tuple[Rules, ...]:
    return (*[Longana(seats=seats)] * 7, Longana(seats=seats, blocked="void"))


def _cuban(highest: int, usual: int) -> tuple[Rules, ...]:
    return (
        *[Cuban(highest=highest)] * usual,
        Cuban(highest=highest, tranca_count="team"),
        Cuban(highest=highest, score="all"),
        Cuban(highest=highest, tranca_count="team", score="all"),
    )


_ALONE = (Cuban(teams=False), Cuban(teams=False, score="all"), Cuban(teams=False, highest=6))
CUBAN_TABLES = _cuban(9, usual=15)
PLANS = (
    TrainingPlan(CUBAN_TABLES, 6000),
    TrainingPlan(_longana(4), 2000),
    TrainingPlan(_cuban(6, usual=1), 1600),
    TrainingPlan(_longana(3), 1400),
    TrainingPlan(_longana(2), 1800),
    TrainingPlan((Cuban(teams=False), *_ALONE), 500),
)


def train_by_batches(plan: TrainingPlan, seed: int) -> Iterator[Network]:
    """Train a new network, and yield it after each batch."""
    rng = np.random.default_rng([seed, *plan.name.encode()])
    network = Network.untrained([_inputs(plan.tables[0]), *HIDDEN], rng)
    ascent = Ascent(network, LEARNING_RATE, plan.batches)
    for batch in range(plan.batches):
        to_go = 1 - batch / plan.batches
        entropy_bonus = LAST_ENTROPY_BONUS + (FIRST_ENTROPY_BONUS - LAST_ENTROPY_BONUS) * to_go
        ascent.step(gradient(network, plan.tables[batch % len(plan.tables)], entropy_bonus, rng))
        yield network


def _inputs(rules: Rules) -> int:
    """Return the number of features that a network for these rules takes."""
    hands = practice_hands(rules, np.random.default_rng(0), deals=10)
    tables, rack = hands.tables, hands.racks[0]
    return len(
        features(tables, np.arange(len(tables)), rack, MoveBatch.among(tables.reach() & rack))
    )
