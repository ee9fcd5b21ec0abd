"""The level that plays at a glance: whichever move the network scores highest."""

from game.ai.fast.recall import ONE_TABLE, choice, table_of
from game.ai.fast.tables import Tables
from game.ai.manners import courtesies
from game.ai.policy import learned
from game.engine.actions import Action, ChooseOpener, Play
from game.engine.tiles import doubles
from game.engine.view import View


def veterano(view: View) -> Action:
    if choosers := view.position.choosers:
        keen = len(doubles(view.rack)) > 1  # measured: with fewer, a partner's salida does better
        return ChooseOpener(next(seat for seat in choosers if (seat == view.seat) == keen))
    if len(legal := view.legal) == 1:
        return legal[0]
    table = table_of(view.position)
    scores, courtesy = glance(view, table), courtesies(view, table)
    return max(scores, key=lambda play: scores[play] + courtesy.get(play, 0))


def glance(view: View, table: Tables) -> dict[Play, float]:
    """The network's score for each distinct play of the seat on turn, roughly in points."""
    rack, moves, plays = choice(table, view.rack)
    return dict(zip(plays, learned(table, ONE_TABLE, rack, moves).tolist(), strict=True))
