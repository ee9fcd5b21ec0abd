"""The one queue for all that the coach works out: hints, estimates, verdicts and the like."""

import logging
import time
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from game.play.jobs import Job

T = TypeVar("T")

# All in seconds.
_GIVES_WAY_AFTER = 1.0  # less than this isn't worth the start of a new process
_STUCK_AFTER = 120.0
_RESTS_AFTER = 20.0  # with nothing to do, the process ends and gives its memory back

log = logging.getLogger(__name__)


class Priority(IntEnum):
    """How much a piece of work is wanted. The highest goes first, and equals go in turn."""

    UNWANTED = auto()  # it is dropped, unless it has begun and is in nobody's way
    BACKGROUND = auto()
    SHOWN = auto()  # it will appear on the screen that is open
    AWAITED = auto()  # somebody has asked for it


@dataclass(eq=False)
class Task(Generic[T]):
    """One call that waits its turn in the queue. Its priority may be changed at any time."""

    queue: "WorkQueue"
    priority: Priority
    function: Callable[..., T]
    args: tuple[object, ...]
    result: T | None = None
    failed: bool = False

    def poll(self) -> T | None:
        """Keep the queue moving, and return the result if there is one yet."""
        if self.result is None:
            self.queue.update()
        return self.result

    def cancel(self) -> None:
        self.priority = Priority.UNWANTED


class _Running(NamedTuple):
    """The task that the worker has, and since when."""

    task: Task[Any]
    job: Job[Any]
    since: float


class WorkQueue:
    """Gives one worker one task at a time, the most wanted first. Nothing here ever waits."""

    def __init__(self, executor: Executor, clock: Callable[[], float] = time.monotonic) -> None:
        self._executor, self._clock = executor, clock
        self._tasks: list[Task[Any]] = []  # with the one that is running
        self._running: _Running | None = None
        self._idle_since: float | None = None  # None while the worker is busy or has no process

    def add(self, priority: Priority, function: Callable[..., T], *args: object) -> Task[T]:
        task = Task(self, priority, function, args)
        self._tasks.append(task)
        return task

    def __contains__(self, task: Task[Any]) -> bool:
        return task in self._tasks

    def update(self) -> None:
        """Take a finished task's result, or start the next."""
        if self._running is None:
            self._start_the_next()
        if self._running:
            self._follow(*self._running)

    def rest(self) -> None:
        """End the worker's process if it has long had nothing to do."""
        if self._idle_since is not None and self._clock() > self._idle_since + _RESTS_AFTER:
            self._idle_since = None
            self._executor.shutdown(wait=False)

    def _start_the_next(self) -> None:
        self._tasks = [task for task in self._tasks if task.priority is not Priority.UNWANTED]
        if task := max(self._tasks, key=lambda task: task.priority, default=None):
            job = Job(self._executor, task.function, *task.args)
            self._running, self._idle_since = _Running(task, job, self._clock()), None

    def _follow(self, task: Task[Any], job: Job[Any], since: float) -> None:
        task.result, task.failed, took = job.poll(), job.failed, self._clock() - since
        if task.result is None and took > _STUCK_AFTER:
            log.error("%s gave no answer, so its worker was replaced", task.function.__name__)
            task.failed = True
            job.stop()
        if task.result is not None or task.failed:
            self._tasks.remove(task)
            self._running, self._idle_since = None, self._clock()
        elif took > _GIVES_WAY_AFTER and self._is_in_the_way(task):
            job.stop()
            self._running = None

    def _is_in_the_way(self, task: Task[Any]) -> bool:
        return any(each.priority > max(task.priority, Priority.BACKGROUND) for each in self._tasks)
