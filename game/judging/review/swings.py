"""Big swings in a hand that no choice of the seat under review brought about."""

from typing import NamedTuple

from game.engine.actions import Pass
from game.engine.view import View
from game.judging.review.review import ReviewProgress
from game.text.narration import net_points
from game.text.translator import Translator

BIG_SWING = 20  # points


class Swing(NamedTuple):
    """How far the hand moved between one choice and the next, or its end."""

    start: int  # the step of the earlier choice
    stop: int
    points: float


def swing_before(step: int, seat: int, end: View, progress: ReviewProgress) -> Swing | None:
    """Return the swing that led to that choice or to the hand's end, if it was a big one.

    It runs from what the move played was worth to what the best move is worth now, so neither
    choice has any part in it.
    """
    earlier = [each for each in progress.judged if each.step < step]
    if not (progress.done and earlier and end.result):
        return None
    if now := progress.at(step):
        worth = now.advice.moves[0].points
    elif step == len(end.position.turns):
        worth = net_points(end.rules, end.result, seat)
    else:
        return None
    swing = Swing(earlier[-1].step, step, worth - earlier[-1].weighed.points)
    return swing if abs(swing.points) >= BIG_SWING else None


def swing_text(words: Translator, swing: Swing, seat: int, end: View) -> str:
    """Say how far the hand swung, and name what happened meanwhile that went the same way."""
    is_gain, team = swing.points > 0, end.rules.team_of(seat)
    turns = end.position.turns[swing.start : swing.stop]
    passers = [who for who, move in turns if move == Pass() and (who in team) != is_gain]
    if end.result and swing.stop == len(end.position.turns):
        what = words("swing.tiles")
    elif passers:
        who = max(passers, key=passers.count)
        what = words("swing.passed", seat=who, count=passers.count(who))
    else:
        what = words("swing.good_ends" if is_gain else "swing.bad_ends")
    return words("swing.up" if is_gain else "swing.down", count=round(abs(swing.points)), what=what)
