"""The learned policy: which network plays under which rules, and what it thinks of a move."""

from functools import cache
from pathlib import Path

from game.ai.features import features
from game.ai.network import Network
from game.ai.simulator.move_batch import MoveBatch
from game.ai.simulator.table_batch import TableBatch
from game.ai.simulator.tile_sets import Floats, Ints, TileSets
from game.ai.variants import model_for
from game.engine.rules import Rules
from game.resources import ASSETS

WEIGHTS = ASSETS / "weights"
WIN_BONUS = 15  # points: a won hand also brings the next salida, and people play to win hands


def network_name(rules: Rules) -> str:
    return model_for(rules).network_name(rules)


def weights_file(name: str, folder: Path = WEIGHTS) -> Path:
    return folder / f"{name}.npz"


def network_policy(tables: TableBatch, at: Ints, rack: TileSets, moves: MoveBatch) -> Floats:
    """Return the shipped network's score for each move. It is a `MoveScorer`."""
    return shipped_network(network_name(tables.rules)).scores(features(tables, at, rack, moves))


@cache
def shipped_network(name: str) -> Network:
    return Network.load(weights_file(name))
