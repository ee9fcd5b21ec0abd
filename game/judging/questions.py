"""What the judge can be asked, and the calculation that answers each."""

from typing import NamedTuple

from game.coach.advice import REVIEW_EFFORT, Advice, DealWorth, RatedMove, advise
from game.coach.causes import follow_both, main_cause
from game.engine.actions import Play
from game.engine.position import Position
from game.engine.setup import PlayerKind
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
    kind: str = NO_ONE_CAUSE  # of consequence, if the move was a mistake

    @property
    def weighed(self) -> RatedMove:
        return self.advice.of(self.played)

    @property
    def best(self) -> Play:
        """The best move, which is the one played if that came out no worse than the search's."""
        return self.advice.best if self.weighed.cost else self.played


class WhyQuestion(NamedTuple):
    """Some advice, to be asked why its best move is best."""

    advice: Advice
    against: Play | None
    players: tuple[PlayerKind, ...]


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
    return conclude(decision, rate_moves(decision.view, seed), seed)


def rate_moves(view: View, seed: int = 0) -> Advice:
    """Do the part of `judge` that can be done before the move is made."""
    return advise(view, seed, REVIEW_EFFORT)


def conclude(decision: Decision, advice: Advice, seed: int = 0) -> Judged:
    """Do the rest of `judge`, which is to find what kind of mistake the move was, if it was one."""
    played, cause = advice.of(decision.played), None
    if played.is_worse:
        cause = main_cause(follow_both(advice.view, advice.best, played.play, seed).differences)
    return Judged(decision.step, decision.played, advice, cause.kind if cause else NO_ONE_CAUSE)
