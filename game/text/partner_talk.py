"""What a computer partner may say after a hand, about the racks that everyone has now seen."""

from collections.abc import Iterator
from typing import NamedTuple

from game.engine.outcome import HandResult
from game.engine.setup import Regular, Setup
from game.engine.tiles import Tile, doubles
from game.text.narration import tranca_margin
from game.text.translator import Translator

_HEAVY_DOUBLE = 14  # pips
_CLOSE_COUNT = 3  # pips between the two sides in a tranca
_BIG_WIN = 50  # pips


class Phrase(NamedTuple):
    """A line in no language yet: its key, and the tile or the number that it speaks of."""

    key: str
    tile: Tile | None = None
    pips: int | None = None

    def said_in(self, words: Translator) -> str:
        return words(self.key, tile=self.tile, count=self.pips)


def after_hand(setup: Setup, seat: int, result: HandResult) -> Iterator[Phrase]:
    """Yield what a person's partner could say of a finished hand, the most striking first."""
    rules, player = setup.rules, setup.seats[seat].player
    if not any(partner in setup.humans for partner in rules.team_of(seat) if partner != seat):
        return
    if result.winner is None:
        yield Phrase("after_hand.tie")
        return
    won = result.winner in rules.team_of(seat)
    if (margin := tranca_margin(rules, result)) and margin <= _CLOSE_COUNT:
        yield Phrase("after_hand.close_win" if won else "after_hand.close_loss", pips=margin)
    losers = rules.opponents_of(seat) if won else rules.team_of(seat)
    stuck = [(tile, loser) for loser in losers for tile in doubles(result.left[loser])]
    if stuck and max(stuck)[0].pips >= _HEAVY_DOUBLE:
        tile, holder = max(stuck)
        whose = "their" if won else "my" if holder == seat else "your"
        yield Phrase(f"after_hand.{whose}_double", tile)
    if won and (pips := result.weight_of(tuple(losers))) >= _BIG_WIN:
        yield Phrase("after_hand.big_win", pips=pips)
    if not won and len(result.left[seat]) == 1:
        yield Phrase("after_hand.one_tile")
    outcome = "won" if won else "lost"
    if isinstance(player, Regular):
        yield Phrase(f"talk.{player}.{outcome}")
    yield Phrase(f"after_hand.{outcome}")
