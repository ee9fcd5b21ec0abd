"""The two levels that don't look ahead."""

from random import Random

from game.engine.actions import Action, ChooseOpener
from game.engine.tiles import doubles
from game.engine.view import View

# How often the beginner follows the one piece of advice that everybody gets.
NOVATO_SHEDS = 0.3


def botagorda(view: View, rng: Random) -> Action:
    """The heaviest legal tile, ties at random. The fixed baseline: never improve it."""
    plays = view.plays
    if not plays:
        return _without_a_play(view)
    most = max(play.tile.pips for play in plays)
    tile = rng.choice(sorted({play.tile for play in plays if play.tile.pips == most}))
    return rng.choice([play for play in plays if play.tile == tile])


def novato(view: View, rng: Random) -> Action:
    """Mostly lays whichever tile it notices first, and now and then remembers to shed weight."""
    if rng.random() < NOVATO_SHEDS:
        return botagorda(view, rng)
    return rng.choice(view.legal)


def _without_a_play(view: View) -> Action:
    """Pass; or, asked who opens, take the salida only with a double to get rid of."""
    return choose_opener(view, doubles_wanted=1) if view.position.choosers else view.legal[0]


def choose_opener(view: View, doubles_wanted: int) -> ChooseOpener:
    """Take the salida with at least that many doubles, or else leave it to the partner."""
    keen = len(doubles(view.rack)) >= doubles_wanted
    return ChooseOpener(
        next(seat for seat in view.position.choosers if (seat == view.seat) == keen)
    )
