"""Hints and the counting board's estimates, worked out in the background during a hand."""

from game.coach.advice import Advice, Chances, OpenerAdvice, advise_on_opener, estimates
from game.engine.events import Events
from game.engine.view import View
from game.judging.judge import Judge, Request
from game.play.hot_seat import HotSeat, Waiting
from game.play.work_queue import Priority, Task, WorkQueue


class Hints:
    """`maestro`'s help for whoever's tiles are showing. It is dropped when their view changes.

    A hint on a move is the judge's rating, so the tutor and the review give the same figures.
    """

    def __init__(self, hot_seat: HotSeat, judge: Judge, work: WorkQueue) -> None:
        self._hot_seat, self._judge, self._work = hot_seat, judge, work
        self._view: View = hot_seat.view
        self._on_the_move: Request[Advice] | None = None
        self._on_the_opener: Task[OpenerAdvice] | None = None
        self._estimates: Task[Chances] | None = None
        hot_seat.listen(self._drop_stale_work)

    @property
    def can_ask(self) -> bool:
        if not self._hot_seat.allows_aids:
            return False
        return self._hot_seat.waiting_for in (Waiting.TILE, Waiting.CHOICE_OF_OPENER)

    def ask(self) -> None:
        """Start on a hint, unless one is ready or on its way. It marks the game as assisted."""
        if not self.can_ask or self.advice or self.thinking:
            return
        self._hot_seat.mark_assisted()
        if self._view.position.choosers:
            self._on_the_opener = self._work.add(Priority.AWAITED, advise_on_opener, self._view)
        else:
            self._on_the_move = self._judge.moves(self._view)
            self._judge.update()

    @property
    def advice(self) -> Advice | OpenerAdvice | None:
        if self._on_the_opener:
            return self._on_the_opener.poll()
        if self._on_the_move and self._on_the_move.is_open:
            self._judge.update()
        return self._on_the_move.answer if self._on_the_move else None

    @property
    def thinking(self) -> bool:
        asked = self._on_the_move or self._on_the_opener
        return asked is not None and self.advice is None and not asked.failed

    @property
    def failed(self) -> bool:
        asked = self._on_the_move or self._on_the_opener
        return asked is not None and asked.failed

    def estimates(self) -> Chances | None:
        """Return who probably holds what. The first call starts the work; a later one has it."""
        if self._view.seat is None or self._view.result or not self._hot_seat.allows_aids:
            return None
        self._estimates = self._estimates or self._work.add(Priority.SHOWN, estimates, self._view)
        return self._estimates.poll()

    def _drop_stale_work(self, _: Events) -> None:
        if self._hot_seat.view == self._view:
            return
        for task in (self._on_the_opener, self._estimates):
            if task:
                task.cancel()
        if self._on_the_move:
            self._on_the_move.withdraw()
        self._view = self._hot_seat.view
        self._on_the_move, self._on_the_opener, self._estimates = None, None, None
