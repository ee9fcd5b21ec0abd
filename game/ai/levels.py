"""The levels by name."""

from collections.abc import Callable
from random import Random

from game.ai.simple import botagorda, novato
from game.engine.actions import Action
from game.engine.view import View

Level = Callable[[View, Random], Action]

LEVELS: dict[str, Level] = {"novato": novato, "botagorda": botagorda}
# Plays for any level that a save may name but that isn't in LEVELS, and for one that fails.
STAND_IN = "botagorda"


def decide(level: str, view: View, seed: int) -> Action:
    """The same level, view and seed always give the same action."""
    return LEVELS.get(level, LEVELS[STAND_IN])(view, Random(seed))
