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
    """A worker of low priority, so that a hint never delays a move.

    Its calls can be cancelled while they run: once none is wanted, the process is killed.
    """

    def __init__(self) -> None:
        super().__init__()
        self._calls: list[Future[Any]] = []

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # The pool's own future can't be cancelled once it runs, so the caller gets another.
        call: Future[T] = Future()
        self._calls = [*(each for each in self._calls if not each.done()), call]
        call.add_done_callback(self._stop_if_nothing_is_wanted)
        super().submit(fn, *args, **kwargs).add_done_callback(partial(_pass_on, call))
        return call

    def _new_pool(self) -> "ProcessPool":
        pool = super()._new_pool()
        if hasattr(os, "nice"):  # not on Windows
            pool.submit(os.nice, 10)
        return pool

    def _stop_if_nothing_is_wanted(self, call: Future[Any]) -> None:
        if call.cancelled() and all(each.done() for each in self._calls):
            self.shutdown(wait=False)  # a process of low priority may be slow to die


def _pass_on(call: Future[T], finished: Future[T]) -> None:
    if not call.set_running_or_notify_cancel():
        return
    if error := finished.exception():
        call.set_exception(error)
    else:
        call.set_result(finished.result())


def _unpickle_and_call(call: bytes) -> Any:
    return pickle.loads(call)()
