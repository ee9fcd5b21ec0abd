"""Work sent to the thinking process, whose answer is wanted only while the question stands."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Generic, TypeVar

T = TypeVar("T")

log = logging.getLogger(__name__)


class Job(Generic[T]):
    def __init__(self, executor: Executor, work: Callable[..., T], *args: object) -> None:
        self._executor, self._work, self.args = executor, work, args
        self._future: Future[T] = executor.submit(work, *args)
        self._tries = 1

    @property
    def answer(self) -> T | None:
        """None until it comes. A worker that has died is replaced, so the work goes out again."""
        if not self._future.done() or self._future.cancelled():
            return None
        if (error := self._future.exception()) is None:
            return self._future.result()
        if self._tries < 3:
            log.error("%s failed with %r", self._work.__name__, error)
            self._future, self._tries = (
                self._executor.submit(self._work, *self.args),
                self._tries + 1,
            )
        return None

    @property
    def failed(self) -> bool:
        return self.answer is None and self._tries == 3 and self._future.done()

    def drop(self) -> None:
        self._future.cancel()
