"""The player for a computer seat, which thinks in the worker process."""

import logging
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import NamedTuple

from game.ai.levels import decide, wants_the_salida
from game.engine.actions import Action
from game.engine.setup import HUMAN, Computer, Level, Regular
from game.engine.view import View
from game.play.jobs import Job
from game.play.machine_speed import slowdown
from game.play.seat_player import Pauses
from game.play.session import Session

# A seat plans to be ready this many seconds before its move is due.
_TO_SPARE = 0.2
# A worker that hasn't answered in this many seconds is taken to be stuck.
_GIVE_UP_AFTER = 30
_SEARCHERS = (Level.MAESTRO, Regular.EUSEBIO, Regular.OFELIA)

log = logging.getLogger(__name__)


class Thought(NamedTuple):
    """The worker's answer: an action, and the pause that must come before it."""

    action: Action
    pause: float


def think(level: Computer, view: View, seed: int, pause: float) -> Thought:
    """Decide within the pause, which is first stretched to suit a slow or busy machine.

    The stretch is measured before the tiles are looked at, so it is the same for a pass, a forced
    move and a hard choice.
    """
    stretch = slowdown() if level in _SEARCHERS else 1
    return Thought(decide(level, view, seed, (pause - _TO_SPARE) * stretch), pause * stretch)


class ComputerMove:
    """A `PendingMove` that the worker is thinking about. A late answer is waited for."""

    def __init__(
        self, executor: Executor, level: Computer, view: View, seed: int, pause: float
    ) -> None:
        self._question, self._pause = (level, view, seed, pause), pause
        self._job = Job(executor, think, *self._question)

    def is_due(self, still_for: float) -> bool:
        if thought := self._job.poll():
            return still_for >= thought.pause
        return still_for >= (self._pause if self._job.failed else _GIVE_UP_AFTER)

    @property
    def worker_failed(self) -> bool:
        return self._job.poll() is None

    def action(self) -> Action:
        """Return the move. If the worker has none it is replaced, and the move is decided here."""
        if thought := self._job.poll():
            return thought.action
        log.error("the worker gave no move, so it was worked out in the window")
        self._job.stop()
        return think(*self._question).action

    def cancel(self) -> None:
        self._job.cancel()


@dataclass(frozen=True, slots=True)
class ComputerPlayer:
    """A `SeatPlayer` of one level or regular."""

    level: Computer
    executor: Executor

    def take_turn(self, view: View, seed: int, pauses: Pauses) -> ComputerMove:
        return ComputerMove(self.executor, self.level, view, seed, pauses.computer)


def salida_wishes(session: Session) -> dict[int, bool]:
    """Return by seat whether a computer partner wants to open, while a person chooses who does."""
    if session.to_act not in session.setup.humans:
        return {}
    choosers = session.view(None).position.choosers
    players = {seat: session.setup.seats[seat].player for seat in choosers}
    return {
        seat: wants_the_salida(player, session.view(seat))
        for seat, player in players.items()
        if player != HUMAN
    }
