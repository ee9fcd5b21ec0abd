"""The judge, which answers each question about a move or a deal once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.coach.advice import Advice, luck
from game.engine.view import View
from game.judging.questions import FinishedDeal, Judged, Worths, conclude, judge, rate
from game.play.replay import Decision
from game.play.work_queue import Priority, Task, WorkQueue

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
    task: Task[T] | None = None

    @property
    def is_open(self) -> bool:
        return self.answer is None and not self.failed

    def withdraw(self) -> None:
        """Stop watching for the answer. If work on it has begun, it may still be kept."""
        self.awaited = False
        if self.task:
            self.task.priority = self.priority

    @property
    def priority(self) -> Priority:
        if self.awaited:
            return Priority.AWAITED
        return Priority.BACKGROUND if self.in_background else Priority.UNWANTED


class Judge:
    """Answers from memory if it can, and otherwise queues the work."""

    def __init__(self, work: WorkQueue, memory: Memory | None = None) -> None:
        self._work, self._memory = work, memory
        self._requests: dict[Question, Request[Any]] = {}
        self._open: list[Request[Any]] = []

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
        """Queue what is wanted, and take the answers that have come. It never waits."""
        if not self._open:
            return
        for request in self._open:
            if request.task:
                request.task.priority = request.priority
            elif request.is_open and not request.recalling:
                request.task = self._task_for(request)
        self._work.update()
        self._open = [request for request in self._open if self._stays_open(request)]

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

    def _task_for(self, request: Request[Any]) -> Task[Any] | None:
        """Queue a question's work, unless it can build on a rating that is on its way."""
        question, add = request.question, partial(self._work.add, request.priority)
        if isinstance(question, View):
            return add(rate, question)
        if isinstance(question, FinishedDeal):
            return add(luck, *question)
        rated = self._requests.get(question.view)
        if rated and rated.answer:
            return add(conclude, question, rated.answer)
        if rated and rated.task and rated in self._open:
            rated.task.priority = max(rated.priority, request.priority)
            return None
        return add(judge, question)

    def _stays_open(self, request: Request[Any]) -> bool:
        """Take a request's answer if it has come, and return whether it is still to come."""
        if task := request.task:
            if task in self._work:
                return True
            request.answer, request.failed, request.task = task.result, task.failed, None
            if self._memory and task.result and not isinstance(request.question, View):
                self._memory.keep(request.question, task.result)
        return request.is_open and request.priority is not Priority.UNWANTED


def _recalled(request: Request[Any], answer: Judged | Worths | None) -> None:
    request.answer, request.recalling = answer, False
