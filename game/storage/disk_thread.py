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
    awaited: bool


class DiskThread:
    """Does work in the order it was given. `poll` hands each result to the window's thread.

    Unless it is `in_background` there is no thread, and both steps are taken at once.
    """

    def __init__(self, *, in_background: bool) -> None:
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

    def run(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """For work that play can go on beside, such as an autosave."""
        self._give(work, then, awaited=False)

    def ask(self, work: Callable[[], T], then: Callable[[T], object] | None = None) -> None:
        """For work that the player waits for, such as opening a game. Input waits with them."""
        self._give(work, then, awaited=True)

    def poll(self) -> bool:
        """Hand over what is ready, or raise what the work raised. True if any was awaited."""
        any_awaited = False
        while self._tasks and self._tasks[0].future.done():
            future, then, awaited = self._tasks.popleft()
            any_awaited |= awaited
            result = future.result()
            if then:
                then(result)
        return any_awaited

    def wait(self, seconds: float | None = None) -> None:
        """Sleep until the work given so far is done, or for that long at most. Not for a frame."""
        wait([task.future for task in self._tasks.copy()], seconds)

    def close(self) -> None:
        """Finish all the work. Any that comes later is done at once."""
        if self._thread:
            self._thread.shutdown()
        self._thread = None

    def _give(
        self, work: Callable[[], T], then: Callable[[T], object] | None, *, awaited: bool
    ) -> None:
        if self._thread:
            self.tasks_given += 1
            self._tasks.append(_Task(self._thread.submit(work), then, awaited))
            return
        result = work()
        if then:
            then(result)
