"""The player for a computer seat, which thinks in the worker process."""

import logging
from concurrent.futures import Executor, Future
from dataclasses import dataclass

from game.ai.levels import decide
from game.engine.actions import Action
from game.engine.setup import Level
from game.engine.view import View
from game.play.seat_player import Pauses

# A seat plans to be ready this many seconds before its move is due.
_TO_SPARE = 0.2

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class ComputerMove:
    """A `PendingMove` that the worker is thinking about."""

    level: Level
    view: View
    seed: int
    pause: float
    future: Future[Action]

    def action(self) -> Action:
        """The worker's answer, or else one made now: a longer wait would betray a hard choice."""
        stand_in = Level.VETERANO if self.level == Level.MAESTRO else self.level
        seat = self.view.seat
        if not self.future.done():
            log.warning("seat %s had no answer in time; %s plays this move", seat, stand_in)
        elif error := self.future.exception():
            log.error("seat %s failed with %r; %s plays this move", seat, error, stand_in)
        elif self.future.result() not in self.view.legal:
            log.error("seat %s gave no legal move; %s plays this move", seat, stand_in)
        else:
            return self.future.result()
        return decide(stand_in, self.view, self.seed)

    def cancel(self) -> None:
        self.future.cancel()


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    """A `SeatPlayer` of one level."""

    level: Level
    executor: Executor

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> ComputerMove:
        future = self.executor.submit(decide, self.level, view, seed, pauses.computer - _TO_SPARE)
        return ComputerMove(self.level, view, seed, pauses.computer, future)
