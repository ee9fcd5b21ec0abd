"""The judge, which answers each question about a move or a deal once."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeVar

from game.coach.advice import Advice, luck
from game.coach.reasons import Explanation, explain
from game.engine.actions import Play
from game.engine.setup import Setup
from game.engine.view import View
from game.judging.questions import (
    FinishedDeal,
    Judged,
    WhyQuestion,
    Worths,
    conclude,
    judge,
    rate_moves,
)
from game.play.replay import Decision
from game.play.work_queue import Priority, Task, WorkQueue

T = TypeVar("T")

Stored = Decision | FinishedDeal  # the questions whose answers outlast the program
Question = Stored | View | WhyQuestion

_MOST_INQUIRIES = 200  # that are kept in memory once answered


class Memory(Protocol):
    """Where answers are kept between runs. Neither call waits."""

    def recall(self, question: Stored, then: Callable[[Judged | Worths | None], None]) -> None: ...

    def keep(self, question: Stored, answer: Judged | Worths) -> None: ...


@dataclass(eq=False)
class Inquiry(Generic[T]):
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
        self._inquiries: dict[Question, Inquiry[Any]] = {}
        self._open: list[Inquiry[Any]] = []

    @property
    def is_idle(self) -> bool:
        return not self._open

    def choice(self, decision: Decision, *, awaited: bool = True) -> Inquiry[Judged]:
        return self._ask(decision, awaited=awaited)

    def deal(self, deal: FinishedDeal, *, awaited: bool = True) -> Inquiry[Worths]:
        return self._ask(deal, awaited=awaited)

    def moves(self, view: View, *, awaited: bool = True) -> Inquiry[Advice]:
        """Rate the moves of a seat that has yet to choose. Its choice is then quick to judge."""
        return self._ask(view, awaited=awaited)

    def explanation(
        self, advice: Advice, against: Play | None, setup: Setup
    ) -> Inquiry[Explanation]:
        """Explain some advice. It is never stored, so that old verdicts get today's reasons."""
        rival = advice.of(against).play if against else None
        players = tuple(seat.player for seat in setup.seats)
        question = WhyQuestion(advice, None if rival == advice.best else rival, players)
        return self._ask(question, awaited=True)

    def update(self) -> None:
        """Queue what is wanted, and take the answers that have come. It never waits."""
        if not self._open:
            return
        for inquiry in self._open:
            if inquiry.task:
                inquiry.task.priority = inquiry.priority
            elif inquiry.is_open and not inquiry.recalling:
                inquiry.task = self._task_for(inquiry)
        self._work.update()
        self._open = [inquiry for inquiry in self._open if self._stays_open(inquiry)]

    def _ask(self, question: Question, *, awaited: bool) -> Inquiry[Any]:
        inquiry = self._inquiries.get(question)
        if inquiry is None or inquiry.failed:
            self._forget_the_oldest()
            inquiry = self._inquiries[question] = Inquiry(question)
            if self._memory and isinstance(question, Stored):
                inquiry.recalling = True
                self._memory.recall(question, partial(_recalled, inquiry))
        inquiry.awaited |= awaited
        inquiry.in_background |= not awaited
        if inquiry.is_open and inquiry not in self._open:
            self._open.append(inquiry)
        return inquiry

    def _forget_the_oldest(self) -> None:
        if len(self._inquiries) >= _MOST_INQUIRIES + len(self._open):
            oldest = next(each for each in self._inquiries.values() if each not in self._open)
            del self._inquiries[oldest.question]

    def _task_for(self, inquiry: Inquiry[Any]) -> Task[Any] | None:
        """Queue a question's work, unless it can build on a rating that is on its way."""
        question, add = inquiry.question, partial(self._work.add, inquiry.priority)
        if isinstance(question, View):
            return add(rate_moves, question)
        if isinstance(question, WhyQuestion):
            return add(explain, *question)
        if isinstance(question, FinishedDeal):
            return add(luck, *question)
        rated = self._inquiries.get(question.view)
        if rated and rated.answer:
            return add(conclude, question, rated.answer)
        if rated and rated.task and rated in self._open:
            rated.task.priority = max(rated.priority, inquiry.priority)
            return None
        return add(judge, question)

    def _stays_open(self, inquiry: Inquiry[Any]) -> bool:
        """Take an inquiry's answer if it has come, and return whether it is still to come."""
        if task := inquiry.task:
            if task in self._work:
                return True
            inquiry.answer, inquiry.failed, inquiry.task = task.result, task.failed, None
            if self._memory and task.result and isinstance(inquiry.question, Stored):
                self._memory.keep(inquiry.question, task.result)
        return inquiry.is_open and inquiry.priority is not Priority.UNWANTED


def _recalled(inquiry: Inquiry[Any], answer: Judged | Worths | None) -> None:
    inquiry.answer, inquiry.recalling = answer, False
