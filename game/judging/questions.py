"""What the judge can be asked, and the calculation that answers each."""

from dataclasses import replace
from typing import NamedTuple

from game.coach.advice import REVIEW_EFFORT, Advice, DealWorth, RatedMove, advise
from game.coach.reasons import reason_for
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.tiles import Deal
from game.engine.view import View
from game.play.replay import Decision, HandReplay

# Stored with every answer. Raise it when a change to the coach changes its figures: earlier
# answers are then no longer served, and the latest hands are judged again.
COACH_VERSION = 1
# The kind of a mistake that no one consequence explains.
NO_ONE_CAUSE = "points"


class Judged(NamedTuple):
    """A decision, with what `maestro` makes of every move that was open."""

    step: int
    played: Play
    advice: Advice

    @property
    def weighed(self) -> RatedMove:
        return self.advice.of(self.played)

    @property
    def best(self) -> Play:
        """The best move, which is the one played if that came out no worse than the search's."""
        return self.advice.best if self.weighed.cost else self.played

    @property
    def kind(self) -> str:
        """The kind of consequence that the coach gives as its reason."""
        reason = self.advice.reason
        return reason.cause.kind if reason and reason.cause else NO_ONE_CAUSE


class FinishedDeal(NamedTuple):
    """A hand that is over, to be asked what its deal was worth."""

    position: Position
    deal: Deal

    @classmethod
    def of(cls, hand: HandReplay) -> "FinishedDeal":
        return cls(hand.end.position, hand.deal)


Worths = tuple[DealWorth, ...]  # by side


def judge(decision: Decision, seed: int = 0) -> Judged:
    """Judge a choice from its view alone, so that neither the move nor its sequel can sway that."""
    advice = advise(decision.view, seed, REVIEW_EFFORT, against=decision.played)
    return Judged(decision.step, decision.played, advice)


def rate(view: View) -> Advice:
    """Do the part of `judge` that can be done before the move is made."""
    return advise(view, 0, REVIEW_EFFORT)


def conclude(decision: Decision, advice: Advice) -> Judged:
    """Do the rest of `judge`. If the move was a mistake, the reason must be about that move."""
    played = advice.of(decision.played)
    if played.is_worse and advice.reason and advice.reason.other != played.play:
        advice = replace(advice, reason=reason_for(advice.view, advice.best, played.play, 0))
    return Judged(decision.step, decision.played, advice)
