"""The worker processes: one for the computer's moves, and one for hints and reviews."""

import os
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from game.ai.process_pool import ProcessPool

T = TypeVar("T")


class Worker(Executor):
    """An executor with one process, started on first use and replaced if it dies.

    A thread would slow the frames.
    """

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # The pool would pickle it in a thread, while the screen adds to what a view has cached.
        call = pickle.dumps(partial(fn, *args, **kwargs))
        try:
            self._pool = self._pool or self._new_pool()
            return self._pool.submit(_unpickle_and_call, call)
        except (BrokenExecutor, OSError) as error:
            self.shutdown()
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kill the process. The next call starts another."""
        if self._pool:
            self._pool.shutdown(wait)
            self._pool = None

    def _new_pool(self) -> "ProcessPool":
        from game.ai.process_pool import ProcessPool  # the menu needn't wait for it

        return ProcessPool(1)


class CoachWorker(Worker):
    """A worker of low priority, so that a hint never delays a move."""

    def _new_pool(self) -> "ProcessPool":
        pool = super()._new_pool()
        if hasattr(os, "nice"):  # not on Windows
            pool.submit(os.nice, 10)
        return pool


def _unpickle_and_call(call: bytes) -> Any:
    return pickle.loads(call)()
