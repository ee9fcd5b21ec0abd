"""The styles of play that `maestro` allows for in other seats."""

from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from game.ai.policy import network_policy
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.playouts import MoveScorer
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import PIPS, Floats, Ints, TileSets
from game.engine.setup import HUMAN, Level, PlayerKind, Regular


class PlayStyle(IntEnum):
    """A way that a seat may choose its moves."""

    EXACT = 0  # as the network would
    SKILLED = 1  # well, but not always its way
    SHEDDING = 2  # the heaviest tile
    CARELESS = 3  # anything


# By style: its chance in someone not yet seen to play, and how often it plays anything at all.
STYLE_PRIOR = np.array([0.45, 0.2, 0.3, 0.05])
RANDOM_MOVE_RATE = np.array([0.02, 0.1, 0.02, 1])
# A person may follow some plan that none of the styles has, and their plays then say nothing.
_PERSON = np.array([0.25, 0.25, 0.25, 0.25])
_KNOWN_PRIORS: dict[PlayerKind, Floats] = {
    HUMAN: _PERSON,
    Level.NOVATO: np.array([0, 0, 0, 1.0]),
    Level.BOTAGORDA: np.array([0.01, 0.01, 0.97, 0.01]),
    **dict.fromkeys((Regular.YUNI, Regular.CUCA, Regular.PEPIN), _PERSON),
}


def style_priors(players: Sequence[PlayerKind]) -> Floats:
    """Return the chance of each style, as (seat, style), from who is known to sit in each seat."""
    return np.array([_KNOWN_PRIORS.get(player, STYLE_PRIOR) for player in players])


def chances(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
    """Return how likely a player of each style is to make each move, shaped (style, move)."""
    scores, evenly = network_policy(tables, at, rack, moves), 1 / moves.count[moves.choice]
    scores_by_style = (scores * 2.5, scores * 0.6, PIPS[moves.tile] * np.float32(20))
    usually = np.stack([*map(moves.chances, scores_by_style), evenly])
    return np.asarray(usually + RANDOM_MOVE_RATE[:, None] * (evenly - usually))


def styled_player(
    styles: Ints, rng: np.random.Generator, policy: MoveScorer = network_policy
) -> MoveScorer:
    """Return a `MoveScorer` that plays every seat in its style, given as (seat, table)."""

    def play(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
        style = styles[tables.turn][at]
        skilled = style <= PlayStyle.SKILLED
        if skilled.all():
            return policy(tables, at, rack, moves)
        scores = rng.random(len(moves.tile), np.float32)
        scores += PIPS[moves.tile] * (style == PlayStyle.SHEDDING)[moves.choice]
        if skilled.any():
            theirs = policy(tables, at[skilled], rack[skilled], moves.only(skilled))
            scores[skilled[moves.choice]] = theirs
        return scores

    return play
