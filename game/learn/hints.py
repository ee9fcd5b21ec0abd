"""Hints and the counting board's estimates, worked out in the background during a hand."""

from concurrent.futures import Executor

from game.coach.advice import Advice, Chances, OpenerAdvice, advise, advise_on_opener, estimates
from game.engine.events import Events
from game.engine.view import View
from game.play.hot_seat import HotSeat, Waiting
from game.play.jobs import Job


class Hints:
    """`maestro`'s help for whoever's tiles are showing. It is dropped when their view changes."""

    def __init__(self, hot_seat: HotSeat, executor: Executor) -> None:
        self._hot_seat, self._executor = hot_seat, executor
        self._view: View = hot_seat.view
        self._hint: Job[Advice | OpenerAdvice] | None = None
        self._estimates: Job[Chances] | None = None
        hot_seat.listen(self._drop_stale_jobs)

    @property
    def can_ask(self) -> bool:
        if self._hot_seat.club:
            return False
        return self._hot_seat.waiting_for in (Waiting.TILE, Waiting.CHOICE_OF_OPENER)

    def ask(self) -> None:
        """Start on a hint, unless one is ready or on its way. It marks the game as assisted."""
        if self.can_ask and (self._hint is None or self._hint.failed):
            self._hot_seat.mark_assisted()
            work = advise_on_opener if self._view.position.choosers else advise
            self._hint = Job(self._executor, work, self._view)

    @property
    def advice(self) -> Advice | OpenerAdvice | None:
        return self._hint.poll() if self._hint else None

    @property
    def thinking(self) -> bool:
        return self._hint is not None and self.advice is None and not self.failed

    @property
    def failed(self) -> bool:
        return self._hint is not None and self._hint.failed

    def estimates(self) -> Chances | None:
        """Who probably holds what. The first call starts the work, and a later one has it."""
        if self._view.seat is None or self._view.result or self._hot_seat.club:
            return None
        self._estimates = self._estimates or Job(self._executor, estimates, self._view)
        return self._estimates.poll()

    def _drop_stale_jobs(self, _: Events) -> None:
        if self._hot_seat.view == self._view:
            return
        for job in (self._hint, self._estimates):
            if job:
                job.cancel()
        self._view, self._hint, self._estimates = self._hot_seat.view, None, None
