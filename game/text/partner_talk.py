"""What a computer partner says after a hand, about the racks that everyone has now seen."""

from game.engine.outcome import HandResult, Verdict
from game.engine.rules import Rules
from game.engine.setup import PlayerKind, Regular, Setup
from game.engine.tiles import doubles
from game.text.translator import Translator

_HEAVY_DOUBLE = 14  # pips
_CLOSE_COUNT = 3  # pips between the two sides in a tranca
_BIG_WIN = 50  # pips


def word_after_hand(words: Translator, setup: Setup, seat: int, result: HandResult) -> str | None:
    """Return what the seat says about a finished hand, or None unless it partners a person."""
    rules = setup.rules
    if not any(partner in setup.humans for partner in rules.team_of(seat) if partner != seat):
        return None
    if result.winner is None:
        return words("after_hand.tie")
    won = result.winner in rules.team_of(seat)
    remark = _about_the_racks(words, rules, seat, result, won=won)
    return remark or _about_the_result(words, setup.seats[seat].player, "won" if won else "lost")


def _about_the_racks(
    words: Translator, rules: Rules, seat: int, result: HandResult, *, won: bool
) -> str | None:
    """Remark on the most striking thing that the turned racks show, if there is one."""
    if (margin := _tranca_margin(rules, result)) and margin <= _CLOSE_COUNT:
        return words("after_hand.close_win" if won else "after_hand.close_loss", count=margin)
    losers = rules.opponents_of(seat) if won else rules.team_of(seat)
    stuck = [(tile, loser) for loser in losers for tile in doubles(result.left[loser])]
    if stuck and max(stuck)[0].pips >= _HEAVY_DOUBLE:
        tile, holder = max(stuck)
        whose = "their" if won else "my" if holder == seat else "your"
        return words(f"after_hand.{whose}_double", tile=tile)
    if won and (pips := result.weight_of(tuple(losers))) >= _BIG_WIN:
        return words("after_hand.big_win", count=pips)
    if not won and len(result.left[seat]) == 1:
        return words("after_hand.one_tile")
    return None


def _tranca_margin(rules: Rules, result: HandResult) -> int | None:
    """Return by how many pips the winners were lighter, if that is what won the hand."""
    if result.verdict not in (Verdict.LIGHTEST_PLAYER, Verdict.LIGHTEST_TEAM):
        return None
    lightest, *rest = result.weighed
    beaten = next(group for group in rest if group[0] in rules.opponents_of(lightest[0]))
    return result.weight_of(beaten) - result.weight_of(lightest)


def _about_the_result(words: Translator, player: PlayerKind, outcome: str) -> str:
    is_regular = isinstance(player, Regular)
    return words(f"talk.{player}.{outcome}" if is_regular else f"after_hand.{outcome}")
