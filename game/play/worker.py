"""The worker process that computer seats, hints and reviews think in."""

import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from functools import partial
from typing import Any, TypeVar

from game.ai.levels import warm_up
from game.ai.process_pool import ProcessPool

T = TypeVar("T")


class Worker(Executor):
    """An executor with one process, replaced if it dies. A thread would slow the frames."""

    def __init__(self) -> None:
        self._pool: ProcessPool | None = None
        self.submit(warm_up)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # The pool would pickle it in a thread, while the screen adds to what a view has cached.
        call = pickle.dumps(partial(fn, *args, **kwargs))
        try:
            self._pool = self._pool or ProcessPool(1)
            return self._pool.submit(_unpickle_and_call, call)
        except (BrokenExecutor, OSError) as error:
            self.shutdown()
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None


def _unpickle_and_call(call: bytes) -> Any:
    return pickle.loads(call)()
