"""Computer seats, which are asked now and answer later."""

import logging
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from game.ai.levels import LEVELS, STAND_IN, decide
from game.engine.actions import Action
from game.engine.view import View

__all__ = ["LEVELS", "STAND_IN", "Question"]

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Question:
    """One decision put to one computer seat. Forgetting the question drops its answer."""

    view: View
    seed: int
    future: Future[Action]

    @classmethod
    def put(cls, executor: Executor, level: str, view: View, seed: int) -> "Question":
        return cls(view, seed, executor.submit(decide, level, view, seed))

    def answer(self) -> Action | None:
        """None while the seat is thinking. A seat that fails doesn't stop the game."""
        if not self.future.done():
            return None
        error = self.future.exception()
        if error is None and self.future.result() in self.view.legal:
            return self.future.result()
        log.error(
            "seat %s gave no legal move; %s plays it", self.view.seat, STAND_IN, exc_info=error
        )
        return decide(STAND_IN, self.view, self.seed)
