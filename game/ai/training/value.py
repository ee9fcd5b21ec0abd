"""Training the value network: it sees tables face up, and learns how their hands ended."""

from collections.abc import Iterator
from itertools import cycle

import numpy as np

from game.ai.forecast import endings
from game.ai.forecast.features import value_features
from game.ai.forecast.value_network import NAME, TURNS
from game.ai.maestro.play_styles import STYLE_PRIOR, PlayStyle, styled_player
from game.ai.network import Network
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.playouts import MoveScorer
from game.ai.simulator.tile_sets import Floats
from game.ai.training.optimizer import Ascent
from game.ai.training.plans import CUBAN_TABLES
from game.engine.rules import Rules

BATCHES, DEALS = 1000, 2048
HIDDEN, LEARNING_RATE = (96, 48), 0.008
EVERY = 3  # turns: neighbouring ones would teach much the same


def train_value_network(policy: MoveScorer, batches: int, seed: int) -> Iterator[Network]:
    """Train a new network on hands that `policy` plays, and yield it after each batch."""
    rng = np.random.default_rng([seed, *NAME.encode()])
    sample = practice_hands(CUBAN_TABLES[0], rng, deals=1)
    inputs = len(value_features(sample, np.zeros(sample.racks.shape, np.intp)))
    network = Network.untrained([inputs, *HIDDEN], rng, outputs=endings.COUNT)
    ascent = Ascent(network, LEARNING_RATE, batches)
    for _, rules in zip(range(batches), cycle(CUBAN_TABLES)):
        ascent.step(_gradient(network, policy, rules, rng))
        yield network


def _gradient(
    network: Network, policy: MoveScorer, rules: Rules, rng: np.random.Generator
) -> list[Floats]:
    """Return the gradient of the log of the chance that the network gave each real ending."""
    hands = practice_hands(rules, rng, DEALS)
    styles = rng.choice(len(PlayStyle), hands.racks.shape, p=STYLE_PRIOR)
    player, turns = styled_player(styles, rng, policy), TURNS[rng.integers(EVERY) :: EVERY]
    seen = []
    while hands.live.any():
        if hands.tables.turns in turns:
            live = np.flatnonzero(hands.live)
            inputs = value_features(hands.copies(live), styles[:, live])
            seen.append((rules.side_of(hands.tables.turn), live, inputs))
        hands.take_turn(player)

    ended = [endings.as_chances(hands.outcomes(), side) for side in range(len(rules.sides))]
    activations = network.activations(np.hstack([inputs for _, _, inputs in seen]))
    real = np.hstack([ended[side][:, live] for side, live, _ in seen])
    return network.gradient(activations, (real - endings.softmax(activations[-1])) / DEALS)
