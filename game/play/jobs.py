"""Slow calculations that run in the background, such as a hint or a review."""

import logging
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Generic, TypeVar

T = TypeVar("T")

_MOST_TRIES = 3

log = logging.getLogger(__name__)


class Job(Generic[T]):
    """One call made in the worker process. It is tried again if it fails, as the worker may die."""

    def __init__(self, executor: Executor, function: Callable[..., T], *args: object) -> None:
        self._executor, self._function, self._args = executor, function, args
        self._future = executor.submit(function, *args)
        self._tries = 1

    def poll(self) -> T | None:
        """Return the result, or None if there is none yet. It never waits."""
        if not self._future.done() or self._future.cancelled():
            return None
        if (error := self._future.exception()) is None:
            return self._future.result()
        if self._tries < _MOST_TRIES:
            log.error("%s failed with %r", self._function.__name__, error)
            self._future = self._executor.submit(self._function, *self._args)
            self._tries += 1
        return None

    @property
    def failed(self) -> bool:
        """Whether the last try has failed too."""
        return self._tries == _MOST_TRIES and self._future.done() and self.poll() is None

    def cancel(self) -> None:
        self._future.cancel()

    def stop(self) -> None:
        """Give up on the call even if it is running. The worker's next call gets a new process."""
        if not self._future.cancel() and not self._future.done():
            self._executor.shutdown(wait=False)
