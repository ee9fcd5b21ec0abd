"""The occasions that make the end of a hand more than usual."""

from enum import Flag, auto

from game.engine.view import View
from game.text.narration import tranca_margin

_HEAVY_COUNT = 70  # points


class Moment(Flag):
    """What is remarkable about a hand's end. Each takes longer, and most have a flourish."""

    NONE = 0
    CAPICUA = auto()
    BY_A_PIP = auto()
    HEAVY = auto()
    LAST_HAND = auto()
    POLLONA = auto()


def moment_of(view: View) -> Moment:
    result, game = view.result, view.game_result
    if result is None:
        return Moment.NONE
    found = {
        Moment.CAPICUA: result.capicua,
        Moment.BY_A_PIP: tranca_margin(view.rules, result) == 1,
        Moment.HEAVY: result.points >= _HEAVY_COUNT,
        Moment.LAST_HAND: game is not None,
        Moment.POLLONA: game is not None and game.pollona,
    }
    return Moment(sum(moment.value for moment, holds in found.items() if holds))
