"""Computer seats, which are asked now and answer later."""

import logging
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from game.ai.levels import decide
from game.engine.actions import Action
from game.engine.setup import Level
from game.engine.view import View

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class PendingMove:
    """One decision put to one computer seat. Forgetting the question drops its answer."""

    level: Level
    view: View
    seed: int
    future: Future[Action]

    @classmethod
    def put(
        cls, executor: Executor, level: Level, view: View, seed: int, seconds: float | None
    ) -> "PendingMove":
        return cls(level, view, seed, executor.submit(decide, level, view, seed, seconds))

    def answer(self) -> Action:
        """Now, whatever has become of the worker: a longer wait would betray a hard choice."""
        stand_in, seat = (
            Level.VETERANO if self.level == Level.MAESTRO else self.level,
            self.view.seat,
        )
        if not self.future.done():
            log.warning("seat %s had no answer in time; %s plays this move", seat, stand_in)
        elif error := self.future.exception():
            log.error("seat %s failed with %r; %s plays this move", seat, error, stand_in)
        elif self.future.result() not in self.view.legal:
            log.error("seat %s gave no legal move; %s plays this move", seat, stand_in)
        else:
            return self.future.result()
        return decide(stand_in, self.view, self.seed)
