"""`botagorda`, the level that always lays its heaviest tile."""

from random import Random

from game.ai.opener_choice import choose_opener
from game.engine.actions import Action
from game.engine.view import View


def botagorda(view: View, rng: Random) -> Action:
    """Play the heaviest legal tile, breaking ties at random.

    It is the baseline, so it must not change.
    """
    plays = view.plays
    if not plays:
        return _without_a_play(view)
    most = max(play.tile.pips for play in plays)
    tile = rng.choice(sorted({play.tile for play in plays if play.tile.pips == most}))
    return rng.choice([play for play in plays if play.tile == tile])


def _without_a_play(view: View) -> Action:
    """Return a pass or, when asked who opens, claim the salida only with a double to get rid of."""
    return choose_opener(view, doubles_wanted=1) if view.position.choosers else view.legal[0]
