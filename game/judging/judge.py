"""The queue of questions for the worker that judges."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.coach.advice import Advice, luck
from game.engine.view import View
from game.judging.questions import FinishedDeal, Judged, Worths, conclude, judge, rate
from game.play.jobs import Job
from game.play.replay import Decision

T = TypeVar("T")

Stored = Decision | FinishedDeal  # the questions whose answers outlast the program
Question = Stored | View

_MOST_REQUESTS = 200  # that are kept in memory once answered


class Memory(Protocol):
    """Where answers are kept between runs. Neither call waits."""

    def recall(self, question: Stored, then: Callable[[Judged | Worths | None], None]) -> None: ...

    def keep(self, question: Stored, answer: Judged | Worths) -> None: ...


@dataclass(eq=False)
class Request(Generic[T]):
    """One question, shared by everyone who has asked it."""

    question: Question
    answer: T | None = None
    failed: bool = False
    awaited: bool = False  # somebody is watching for it, so it goes first
    in_background: bool = False  # it is wanted even when nobody is watching
    recalling: bool = False

    @property
    def is_open(self) -> bool:
        return self.answer is None and not self.failed

    def withdraw(self) -> None:
        """Nobody is watching any longer. Work that has begun is finished, and kept."""
        self.awaited = False


class Judge:
    """Answers from memory if it can, and otherwise has the worker answer one question at a time."""

    def __init__(self, executor: Executor, memory: Memory | None = None) -> None:
        self._executor, self._memory = executor, memory
        self._requests: dict[Question, Request[Any]] = {}
        self._open: list[Request[Any]] = []
        self._running: tuple[Request[Any], Job[Any]] | None = None

    @property
    def is_idle(self) -> bool:
        return not self._open

    def choice(self, decision: Decision, *, awaited: bool = True) -> Request[Judged]:
        return self._ask(decision, awaited=awaited)

    def deal(self, deal: FinishedDeal, *, awaited: bool = True) -> Request[Worths]:
        return self._ask(deal, awaited=awaited)

    def moves(self, view: View, *, awaited: bool = True) -> Request[Advice]:
        """Rate the moves of a seat that has yet to choose. Its choice is then quick to judge."""
        return self._ask(view, awaited=awaited)

    def update(self) -> None:
        """Take a finished job's answer, or start the next. It never waits."""
        if self._running:
            self._collect(*self._running)
        elif self._open:
            self._start_the_next()

    def _start_the_next(self) -> None:
        self._open = [
            each for each in self._open if each.is_open and (each.awaited or each.in_background)
        ]
        ready = (each for each in self._open if not each.recalling)
        if request := max(ready, key=lambda each: each.awaited, default=None):
            self._collect(*self._start(request))

    def _ask(self, question: Question, *, awaited: bool) -> Request[Any]:
        request = self._requests.get(question)
        if request is None or request.failed:
            self._forget_the_oldest()
            request = self._requests[question] = Request(question)
            if self._memory and not isinstance(question, View):
                request.recalling = True
                self._memory.recall(question, partial(_recalled, request))
        request.awaited |= awaited
        request.in_background |= not awaited
        if request.is_open and request not in self._open:
            self._open.append(request)
        return request

    def _forget_the_oldest(self) -> None:
        if len(self._requests) >= _MOST_REQUESTS + len(self._open):
            oldest = next(each for each in self._requests.values() if each not in self._open)
            del self._requests[oldest.question]

    def _start(self, request: Request[Any]) -> tuple[Request[Any], Job[Any]]:
        question, job = request.question, partial(Job[Any], self._executor)
        if isinstance(question, View):
            self._running = request, job(rate, question)
        elif isinstance(question, FinishedDeal):
            self._running = request, job(luck, *question)
        elif (rated := self._requests.get(question.view)) is None or rated.failed:
            self._running = request, job(judge, question)
        elif rated.answer is None:
            return self._start(rated)
        else:
            self._running = request, job(conclude, question, rated.answer)
        return self._running

    def _collect(self, request: Request[Any], job: Job[Any]) -> None:
        request.answer = job.poll()
        request.failed = job.failed
        if request.is_open:
            return
        self._running = None
        if self._memory and request.answer and not isinstance(request.question, View):
            self._memory.keep(request.question, request.answer)


def _recalled(request: Request[Any], answer: Judged | Worths | None) -> None:
    request.answer, request.recalling = answer, False
