"""One batch of self-play, and the policy gradient it gives."""

from typing import NamedTuple

import numpy as np

from game.ai.features import features
from game.ai.network import Network
from game.ai.policy import WIN_BONUS
from game.ai.simulator.dealing import practice_hands
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import PIPS, Floats, Ints, TileSets
from game.engine.rules import Rules

DEALS, PLAYS_PER_DEAL = 256, 8
# These shares of the seats don't use the network. A network that can't count on
# its partner, or on fooling its own kind, has no use for private signals.
HEAVIEST_FIRST_PLAYERS, RANDOM_PLAYERS = 0.2, 0.05


class _TurnRecord(NamedTuple):
    """One turn at every table, with the gradients of each move's score that it gives."""

    side: int
    table: Ints
    activations: list[Floats]
    toward_choice: Floats
    toward_entropy: Floats


def gradient(
    network: Network, rules: Rules, entropy_bonus: float, rng: np.random.Generator
) -> list[Floats]:
    """Return the gradient of points a hand, plus `entropy_bonus` points per unit of entropy."""
    hands = practice_hands(rules, rng, DEALS, PLAYS_PER_DEAL)
    tables = len(hands.tables)
    who = np.repeat(rng.random((rules.seats, tables // PLAYS_PER_DEAL)), PLAYS_PER_DEAL, axis=1)
    learners, shedders = (
        who >= HEAVIEST_FIRST_PLAYERS + RANDOM_PLAYERS,
        who < HEAVIEST_FIRST_PLAYERS,
    )
    steps: list[_TurnRecord] = []

    def explore(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
        table = at[moves.choice]
        learning, shedding = learners[tables.turn][table], shedders[tables.turn][table]
        activations = network.activations(features(tables, at, rack, moves))
        scores = activations[-1].ravel()
        drawn: Floats = np.where(learning, scores, 100 * PIPS[moves.tile] * shedding)
        drawn += rng.gumbel(size=len(scores))  # the best of these is a draw from the softmax

        chances = moves.chances(scores)
        chosen = np.zeros_like(chances)
        chosen[moves.best(drawn)] = 1
        evener = chances * (moves.total(chances * scores)[moves.choice] - scores)
        side = rules.side_of(tables.turn)
        steps.append(
            _TurnRecord(side, table, activations, (chosen - chances) * learning, evener * learning)
        )
        return drawn

    outcomes = hands.play_out(explore)
    sides = range(len(rules.sides))
    advantages = [_advantage(outcomes.net(rules, side, WIN_BONUS)) for side in sides]
    total = [np.zeros_like(layer) for layer in network.layers]
    for step in steps:
        wanted = advantages[step.side][step.table] * step.toward_choice
        wanted += entropy_bonus * step.toward_entropy
        for layer, part in zip(total, network.gradient(step.activations, wanted), strict=True):
            layer += part
    return [layer / tables for layer in total]


def _advantage(rewards: Floats) -> Floats:
    """Return each reward less the mean of the other plays of its deal, to take out the luck."""
    plays = rewards.reshape(-1, PLAYS_PER_DEAL)
    others = (plays.sum(axis=1, keepdims=True) - plays) / (PLAYS_PER_DEAL - 1)
    return np.asarray((plays - others).ravel(), np.float32)
