"""A computer player's answer when the winners choose who opens."""

from game.engine.actions import ChooseOpener
from game.engine.tiles import doubles
from game.engine.view import View


def choose_opener(view: View, doubles_wanted: int) -> ChooseOpener:
    """Take the salida with at least that many doubles, or else leave it to the partner."""
    keen = len(doubles(view.rack)) >= doubles_wanted
    return ChooseOpener(
        next(seat for seat in view.position.choosers if (seat == view.seat) == keen)
    )
