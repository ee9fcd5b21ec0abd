"""The move that a regular makes."""

from game.ai.veterano import veterano
from game.engine.actions import Action
from game.engine.setup import Regular
from game.engine.view import View


def regular_action(regular: Regular, view: View, seed: int, seconds: float | None) -> Action:
    return veterano(view)
