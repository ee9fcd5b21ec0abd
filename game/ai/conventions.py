"""The maxims of partnership play, which the strong levels follow when moves are close.

They let a human partner read the computer's play:

1. If your partner opened with a double, leave it showing on your first turn.
2. Leave showing a number that your partner has put up more than once.
3. Leave showing a number that the next opponent has passed on.

The last two apply only if one of the heaviest legal tiles can follow them, and never to a number
that the partner has passed on. No maxim says when to close the game.
"""

from collections.abc import Callable, Iterator

from game.ai.simulator.table_batch import NumberUse, TableBatch
from game.ai.simulator.tile_sets import NUMBERS, SUIT
from game.engine.actions import Play
from game.engine.view import View

MAXIM_BONUS = 2.5  # the most points that a level will give up to follow a maxim


def maxim_bonuses(view: View, table: TableBatch) -> dict[Play, float]:
    """Return points to add to the plays that follow a maxim."""
    return {play: MAXIM_BONUS for _, plays in maxims(view, table) for play in plays}


def maxims(view: View, table: TableBatch) -> Iterator[tuple[str, list[Play]]]:
    """Yield each maxim that bears on this turn, with the plays that follow it."""
    position, plays = view.position, view.plays
    if not (view.rules.has_partners and position.turns and plays):
        return
    seat, next_opponent, partner, _ = view.rules.seats_from(table.turn)
    ends = {play: set(position.after(seat, play).ends) for play in plays}
    heaviest = max(play.tile.pips for play in plays)

    def passed_on(who: int) -> set[int]:
        lacks = table.lacks[who, 0] & SUIT == SUIT
        return {number for number in NUMBERS if lacks[number]}

    def maxim(
        name: str, follows: Callable[[set[int]], bool], *, at_any_weight: bool = False
    ) -> Iterator[tuple[str, list[Play]]]:
        """Yield the maxim if it tells the plays apart and needn't keep back the heaviest tile."""
        good = [play for play in plays if follows(ends[play])]
        as_heavy = any(play.tile.pips == heaviest for play in good)
        if 0 < len(good) < len(plays) and (at_any_weight or as_heavy):
            yield name, good

    number_uses, partner_lacks = table.number_uses[partner, :, 0], passed_on(partner)
    if len(position.turns) == 2 and number_uses[NumberUse.LED].max() == 2:  # a double counts twice
        led = int(number_uses[NumberUse.LED].argmax())
        yield from maxim("respect the salida", lambda left: led in left, at_any_weight=True)
    shown = number_uses[NumberUse.EXPOSED] + (number_uses[NumberUse.LED] > 0)
    repeated = {number for number in NUMBERS if shown[number] > 1} - partner_lacks
    yield from maxim("feed the partner", lambda left: bool(left & repeated))
    unwanted = passed_on(next_opponent) - partner_lacks
    yield from maxim("keep up a pass", lambda left: bool(left & unwanted))
