"""The level that plays at a glance: whichever move the network scores highest."""

from game.ai.fast.recall import ONE_TABLE, choice, table_of
from game.ai.policy import learned
from game.engine.actions import Action, ChooseOpener, Play
from game.engine.tiles import Rack, doubles
from game.engine.view import View


def veterano(view: View) -> Action:
    if choosers := view.position.choosers:
        keen = _has_a_salida(view.rack)
        return ChooseOpener(next(seat for seat in choosers if (seat == view.seat) == keen))
    if len(legal := view.legal) == 1:
        return legal[0]
    scores = glance(view)
    return max(scores, key=scores.__getitem__)


def glance(view: View) -> dict[Play, float]:
    """The network's score for each distinct play of the seat on turn."""
    table = table_of(view.position)
    rack, moves, plays = choice(table, view.rack)
    return dict(zip(plays, learned(table, ONE_TABLE, rack, moves).tolist(), strict=True))


def _has_a_salida(rack: Rack) -> bool:
    """A double, with at least two more tiles of its number to follow it."""
    return any(sum(double.high in tile for tile in rack) >= 3 for double in doubles(rack))
