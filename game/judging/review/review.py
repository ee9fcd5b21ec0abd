"""The review of a finished hand: what each of one seat's choices cost."""

from collections.abc import Callable
from dataclasses import dataclass

from game.judging.judge import Inquiry, Judge
from game.judging.questions import Judged, judge
from game.play.replay import HandReplay

__all__ = ["Judged", "Review", "ReviewProgress", "judge"]


@dataclass(frozen=True, slots=True)
class ReviewProgress:
    """What a review has found so far."""

    choices: int  # how many there are to judge
    judged: tuple[Judged, ...] = ()
    failed: bool = False

    @property
    def done(self) -> bool:
        return len(self.judged) == self.choices

    @property
    def mistakes(self) -> list[Judged]:
        return [each for each in self.judged if each.weighed.is_worse]

    @property
    def points_lost(self) -> int:
        """What the mistakes were expected to cost, as each one's verdict gives it."""
        return sum(round(each.weighed.cost) for each in self.mistakes)

    def at(self, step: int) -> Judged | None:
        return next((each for each in self.judged if each.step == step), None)


class Review:
    """The judging of one seat's decisions in one hand. Most have been judged already."""

    def __init__(
        self,
        judge: Judge,
        hand: HandReplay,
        seat: int,
        includes: Callable[[int], bool] = lambda step: True,
    ) -> None:
        self.decisions = [each for each in hand.decisions((seat,)) if includes(each.step)]
        self.progress = ReviewProgress(len(self.decisions))
        self._judge = judge
        self._inquiries: list[Inquiry[Judged]] = []
        self._ask()

    def cancel(self) -> None:
        """Stop asking. A later `update` asks again."""
        for inquiry in self._inquiries:
            inquiry.withdraw()
        self._inquiries = []

    def update(self) -> None:
        """Take the answers that have come, and keep the judge at work."""
        if self.progress.done or self.progress.failed:
            return
        if not self._inquiries:
            self._ask()
        self._judge.update()
        self._take_answers()

    def _ask(self) -> None:
        self._inquiries = [self._judge.choice(each) for each in self.decisions]
        self._take_answers()

    def _take_answers(self) -> None:
        judged = tuple(each.answer for each in self._inquiries if each.answer)
        failed = any(each.failed for each in self._inquiries)
        if failed or len(judged) > len(self.progress.judged):
            self.progress = ReviewProgress(len(self.decisions), judged, failed)
        if failed:
            self.cancel()
