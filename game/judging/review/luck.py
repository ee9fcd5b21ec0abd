"""How good each side's tiles were in a finished hand, worked out in the background."""

from typing import Literal, NamedTuple

from game.coach.advice import DealWorth
from game.judging.judge import Judge
from game.judging.questions import FinishedDeal
from game.judging.review.review import ReviewProgress
from game.play.replay import HandReplay
from game.text.narration import net_points

# Tiles are good or poor once their chance is this far from an even share.
_GOOD, _POOR = 1.2, 0.8


class ResultSplit(NamedTuple):
    """A hand's result for one seat's side, in whole points, as three parts that add up to it."""

    result: int
    deal: int
    choices: int  # that seat's mistakes
    afterwards: int  # everyone else's play, and how the hand happened to go


class Luck:
    """What a deal was worth to each side."""

    def __init__(self, judge: Judge, hand: HandReplay) -> None:
        self._judge, self._inquiry = judge, judge.deal(FinishedDeal.of(hand))
        self._end = hand.end
        self.worth: tuple[DealWorth, ...] | None = None  # by side, once it is known
        self.failed = False
        self.update()

    def update(self) -> bool:
        """Take the judge's answer if it has come, and return whether there is news to show."""
        before = self.worth, self.failed
        self._judge.update()
        self.worth, self.failed = self._inquiry.answer, self._inquiry.failed
        return (self.worth, self.failed) != before

    def cancel(self) -> None:
        self._inquiry.withdraw()

    def split(self, seat: int, review: ReviewProgress) -> ResultSplit | None:
        """Split the hand's result for that seat into the deal, its choices and the rest.

        It is None until both the deal and that seat's choices have been weighed.
        """
        end = self._end
        if self.worth is None or end.result is None or not review.done:
            return None
        result = round(net_points(end.rules, end.result, seat))
        deal, choices = (
            round(self.worth[end.rules.side_of(seat)].points),
            -review.points_lost,
        )
        return ResultSplit(result, deal, choices, result - deal - choices)


def grade_of(chance: float, even_share: float) -> Literal["good", "fair", "poor"]:
    if chance > even_share * _GOOD:
        return "good"
    return "poor" if chance < even_share * _POOR else "fair"
