"""The value network: where it applies, and what it says of a batch of hands."""

from game.ai.forecast.endings import softmax
from game.ai.forecast.features import value_features
from game.ai.network import Network
from game.ai.policy import network_name
from game.ai.simulator.playouts import Playouts
from game.ai.simulator.tile_sets import Floats, Ints
from game.engine.rules import Rules

NAME = "cuban-value"
PLAYED_BY = "cuban"  # the network whose hands it learns from
TURNS = range(12, 64)  # of a hand: those that it is trained on
# House rules that change a hand's points, and that it is not told.
_TRAINED_UNDER = {"tranca_tie": "draw", "capicua": "cheer", "salida_bonus": 0}


def can_forecast(rules: Rules) -> bool:
    """Return whether the value network was trained for hands played and scored by these rules."""
    return (
        network_name(rules) == PLAYED_BY and _TRAINED_UNDER.items() <= rules.house_rules().items()
    )


def ending_chances(network: Network, hands: Playouts, styles: Ints) -> Floats:
    """Return the chance of each of `endings`, with every seat playing in its style.

    The result is shaped (ending, table).
    """
    return softmax(network.activations(value_features(hands, styles))[-1])
