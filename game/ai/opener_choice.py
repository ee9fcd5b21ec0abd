"""A computer player's answer when the winners choose who opens."""

from game.engine.actions import ChooseOpener
from game.engine.tiles import doubles
from game.engine.view import View


def choose_opener(view: View, doubles_wanted: int) -> ChooseOpener:
    """Choose this seat if it holds at least `doubles_wanted` doubles, and otherwise its partner."""
    assert view.seat is not None, "a spectator has no say"
    if len(doubles(view.rack)) >= doubles_wanted:
        return ChooseOpener(view.seat)
    return ChooseOpener(next(seat for seat in view.position.choosers if seat != view.seat))
