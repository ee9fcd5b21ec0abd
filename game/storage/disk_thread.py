"""The thread that reads and writes the player's files, so that no frame waits for the disk."""

from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class _Task(NamedTuple):
    """Work that has been given to the thread, and what is to follow it."""

    future: Future[Any]
    then: Callable[[Any], object] | None
    failed: Callable[[], object] | None
    awaited: bool


class DiskThread:
    """Does work in the order it was given. `poll` hands each result to the window's thread.

    If the work raises, `on_failure` gets the error, and the task's `failed` is called in place of
    its `then`. Unless it is `in_background` there is no thread, and all that happens at once.
    """

    def __init__(self, on_failure: Callable[[Exception], None], *, in_background: bool) -> None:
        self._on_failure = on_failure
        self._thread = ThreadPoolExecutor(1, "disk") if in_background else None
        self._tasks: deque[_Task] = deque()
        self.tasks_given = 0

    @property
    def busy(self) -> bool:
        """Whether any result has yet to be handed over."""
        return bool(self._tasks)

    @property
    def awaited(self) -> bool:
        """Whether the player is waiting for one of them."""
        return any(task.awaited for task in self._tasks.copy())

    def run(
        self,
        work: Callable[[], T],
        then: Callable[[T], object] | None = None,
        failed: Callable[[], object] | None = None,
    ) -> None:
        """Give it work that play can go on beside, such as an autosave."""
        self._give(_Task(self._start(work), then, failed, awaited=False))

    def ask(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """Give it work that the player waits for, such as opening a game. Input waits too."""
        self._give(_Task(self._start(work), then, None, awaited=True))

    def poll(self) -> bool:
        """Hand over what is ready, and return whether the player was waiting for any of it."""
        any_awaited = False
        while self._tasks and self._tasks[0].future.done():
            task = self._tasks.popleft()
            any_awaited |= task.awaited
            self._hand_over(task)
        return any_awaited

    def wait(self, seconds: float | None = None) -> None:
        """Sleep until the work given so far is done, or for that long at most."""
        wait([task.future for task in self._tasks.copy()], seconds)

    def finish(self) -> None:
        """Wait for all the work and hand it over, with any that follows from it."""
        while self._tasks:
            self.wait()
            self.poll()

    def close(self) -> None:
        """Do the work that is left, and end the thread. Any that comes later is done at once."""
        if self._thread:
            self._thread.shutdown()
        self._thread = None

    def _start(self, work: Callable[[], T]) -> Future[T]:
        if self._thread:
            return self._thread.submit(work)
        done: Future[T] = Future()
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)
        return done

    def _give(self, task: _Task) -> None:
        if self._thread:
            self.tasks_given += 1
            self._tasks.append(task)
        else:
            self._hand_over(task)

    def _hand_over(self, task: _Task) -> None:
        try:
            result = task.future.result()
        except Exception as error:
            self._on_failure(error)
            if task.failed:
                task.failed()
        else:
            if task.then:
                task.then(result)
