"""The review of a finished hand: what each of one seat's choices cost."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from typing import NamedTuple

from game.coach.advice import REVIEW_EFFORT, Advice, RatedMove, advise
from game.engine.actions import Play
from game.learn.replay import Decision, HandReplay
from game.play.jobs import Job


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
        """A move that came out no worse than the search's own is as good as any."""
        return self.advice.best if self.weighed.cost else self.played


def judge(decision: Decision, seed: int = 0) -> Judged:
    """Moves are rated from the view alone, so neither the move nor what followed can sway that."""
    advice = advise(decision.view, seed, REVIEW_EFFORT, against=decision.played)
    return Judged(decision.step, decision.played, advice)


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
    def points_lost(self) -> float:
        """What the mistakes were expected to cost in this hand's own points."""
        return sum(each.advice.moves[0].points - each.weighed.points for each in self.mistakes)

    def at(self, step: int) -> Judged | None:
        return next((each for each in self.judged if each.step == step), None)


class Review:
    """The judging of one seat's decisions in one hand, a job at a time."""

    def __init__(self, executor: Executor, hand: HandReplay, seat: int) -> None:
        self.decisions = list(hand.decisions((seat,)))
        self.progress = ReviewProgress(len(self.decisions))
        self._executor = executor
        self._job: Job[Judged] | None = None

    def cancel(self) -> None:
        """Stop the job in hand. A later `update` starts it again."""
        if self._job and not self.progress.failed:
            self._job.cancel()
            self._job = None

    def update(self) -> None:
        """Take a finished job's result, or start the next job."""
        progress = self.progress
        if progress.done:
            return
        self._job = self._job or Job(self._executor, judge, self.decisions[len(progress.judged)])
        if judged := self._job.poll():
            self.progress, self._job = replace(progress, judged=(*progress.judged, judged)), None
        elif self._job.failed:
            self.progress = replace(progress, failed=True)
