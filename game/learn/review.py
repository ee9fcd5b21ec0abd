"""Judging one seat's decisions in a finished hand, in the background and one at a time."""

from concurrent.futures import Executor
from typing import NamedTuple

from game.coach.advice import REVIEW_EFFORT, Advice, Weighed, advise
from game.engine.actions import Play
from game.learn.replay import Decision, HandReplay
from game.play.jobs import Job


class Judged(NamedTuple):
    step: int
    played: Play
    advice: Advice

    @property
    def weighed(self) -> Weighed:
        return self.advice.of(self.played)

    @property
    def best(self) -> Play:
        """A move that came out no worse than the search's own is as good as any."""
        return self.advice.best if self.weighed.cost else self.played


def judge(decision: Decision, seed: int = 0) -> Judged:
    """The search is given the view alone, so neither the move nor what followed can sway it."""
    return Judged(decision.step, decision.played, advise(decision.view, seed, REVIEW_EFFORT))


class Review:
    def __init__(self, executor: Executor, hand: HandReplay, seat: int) -> None:
        self.decisions = list(hand.decisions((seat,)))
        self.judged: list[Judged] = []
        self._executor = executor
        self._job: Job[Judged] | None = None

    @property
    def done(self) -> bool:
        return len(self.judged) == len(self.decisions)

    @property
    def failed(self) -> bool:
        return self._job is not None and self._job.failed

    @property
    def mistakes(self) -> list[Judged]:
        return [each for each in self.judged if each.weighed.is_worse]

    def at(self, step: int) -> Judged | None:
        return next((each for each in self.judged if each.step == step), None)

    def go_on(self) -> bool:
        """Take an answer or ask the next question. True if there is something new to show."""
        if self.done:
            return False
        if self._job is None:
            self._job = Job(self._executor, judge, self.decisions[len(self.judged)])
        if (judged := self._job.answer) is None:
            return self.failed
        self.judged.append(judged)
        self._job = None
        return True
