"""Computer seats, which are asked now and answer later."""

import logging
import pickle
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from game.ai.levels import LEVELS, decide, warm_up
from game.ai.workers import Workers
from game.engine.actions import Action
from game.engine.view import View

__all__ = ["LEVELS", "Question", "Thinker"]

T = TypeVar("T")

log = logging.getLogger(__name__)


class Thinker(Executor):
    """One worker process, since a thread would slow the frames. It is replaced if it dies."""

    def __init__(self) -> None:
        self._pool: Workers | None = None
        self.submit(warm_up)

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        # The pool would pickle it in a thread, while the screen adds to what a view has cached.
        call = pickle.dumps(partial(fn, *args, **kwargs))
        try:
            self._pool = self._pool or Workers(1)
            return self._pool.submit(_make, call)
        except (BrokenExecutor, OSError) as error:
            self.shutdown()
            failed: Future[T] = Future()
            failed.set_exception(error)
            return failed

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown()
            self._pool = None


def _make(call: bytes) -> Any:
    return pickle.loads(call)()


@dataclass(frozen=True, slots=True)
class Question:
    """One decision put to one computer seat. Forgetting the question drops its answer."""

    level: str
    view: View
    seed: int
    future: Future[Action]

    @classmethod
    def put(
        cls, executor: Executor, level: str, view: View, seed: int, seconds: float | None
    ) -> "Question":
        return cls(level, view, seed, executor.submit(decide, level, view, seed, seconds))

    def answer(self) -> Action:
        """Now, whatever has become of the worker: a longer wait would betray a hard choice."""
        stand_in, seat = "veterano" if self.level == "maestro" else self.level, self.view.seat
        if not self.future.done():
            log.warning("seat %s had no answer in time; %s plays this move", seat, stand_in)
        elif error := self.future.exception():
            log.error("seat %s failed with %r; %s plays this move", seat, error, stand_in)
        elif self.future.result() not in self.view.legal:
            log.error("seat %s gave no legal move; %s plays this move", seat, stand_in)
        else:
            return self.future.result()
        return decide(stand_in, self.view, self.seed)
