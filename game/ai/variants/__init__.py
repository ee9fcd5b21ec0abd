"""The games that the strong levels can play, each with its `GameModel`.

A game that isn't listed has only `novato` and `botagorda`. A model is imported when it is first
used, because it needs numpy, and the window asks which games have one without loading that.
"""

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from game.engine.rules import Rules
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana

if TYPE_CHECKING:
    from game.ai.game_model import GameModel


@cache
def _cuban() -> "GameModel":
    from game.ai.variants.cuban import MODEL

    return MODEL


@cache
def _longana() -> "GameModel":
    from game.ai.variants.longana import MODEL

    return MODEL


MODEL_LOADERS: dict[str, Callable[[], "GameModel"]] = {Cuban.game: _cuban, Longana.game: _longana}


def has_model(game: str) -> bool:
    return game in MODEL_LOADERS


def model_for(rules: Rules) -> "GameModel":
    """Return the model of that game. Raises `LookupError` if it has none."""
    if not has_model(rules.game):
        raise LookupError(f"the strong levels can't play {rules.game!r}: it has no GameModel")
    return MODEL_LOADERS[rules.game]()
