"""`novato`, the beginner's level: mostly random play."""

from random import Random

from game.ai.botagorda import botagorda
from game.engine.actions import Action
from game.engine.view import View

# How often the beginner follows the one piece of advice that everybody gets.
NOVATO_SHEDS = 0.3


def novato(view: View, rng: Random) -> Action:
    """Return a random legal action, or now and then the heaviest tile."""
    if rng.random() < NOVATO_SHEDS:
        return botagorda(view, rng)
    return rng.choice(view.legal)
