"""The declaration that gives a game the strong levels. Each game's own is in `variants`."""

from collections.abc import Callable
from dataclasses import dataclass

from game.ai.features import MoveFeatures
from game.ai.simulator.table_batch import TableBatch
from game.engine.opening import Lead
from game.engine.rules import Rules


@dataclass(frozen=True, slots=True)
class GameModel:
    """What `veterano`, `maestro` and the coach need to know about one game."""

    tables: type[TableBatch]  # its rules of play, in the simulator
    features: type[MoveFeatures]  # what its networks are told about a move
    network_name: Callable[[Rules], str]  # which file of weights plays under these house rules
    practice_lead: Lead  # what may open a practice hand
