"""Hints, estimates and reads, worked out in the background during a hand."""

from game.coach.advice import Advice, Chances, OpenerAdvice, advise_on_opener, estimates
from game.coach.reads import Read, reads
from game.coach.reasons import Explanation
from game.engine.events import Events
from game.engine.view import View
from game.judging.judge import Inquiry, Judge
from game.play.hot_seat import HotSeat, Waiting
from game.play.work_queue import Priority, Task, WorkQueue


class Hints:
    """`maestro`'s help for whoever's tiles are showing. It is dropped when their view changes.

    A hint on a move is the judge's rating, so the tutor and the review give the same figures.
    """

    def __init__(self, hot_seat: HotSeat, judge: Judge, work: WorkQueue) -> None:
        self._hot_seat, self._judge, self._work = hot_seat, judge, work
        self._view: View = hot_seat.view
        self._on_the_move: Inquiry[Advice] | None = None
        self._on_the_opener: Task[OpenerAdvice] | None = None
        self._estimates: Task[Chances] | None = None
        self._why: Inquiry[Explanation] | None = None
        self._reads: Task[tuple[Read, ...]] | None = None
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
        self._why = None
        if self._view.position.choosers:
            self._on_the_opener = self._work.add(Priority.AWAITED, advise_on_opener, self._view)
        else:
            self._on_the_move = self._judge.moves(self._view)
            self._judge.update()

    @property
    def advice(self) -> Explanation | OpenerAdvice | None:
        """The hint, once its move and its reason are both ready."""
        if self._on_the_opener:
            return self._on_the_opener.poll()
        if (rating := self._on_the_move) is None:
            return None
        if rating.is_open:
            self._judge.update()
        if rating.answer and self._why is None:
            self._why = self._judge.explanation(rating.answer, None, self._hot_seat.setup)
        if self._why and self._why.is_open:
            self._judge.update()
        return self._why.answer if self._why else None

    @property
    def thinking(self) -> bool:
        asked = self._on_the_move or self._on_the_opener
        return asked is not None and self.advice is None and not self.failed

    @property
    def failed(self) -> bool:
        asked = self._why or self._on_the_move or self._on_the_opener
        return asked is not None and asked.failed

    def estimates(self) -> Chances | None:
        """Return who probably holds what. The first call starts the work; a later one has it."""
        if not self._can_estimate:
            return None
        self._estimates = self._estimates or self._work.add(Priority.SHOWN, estimates, self._view)
        return self._estimates.poll()

    def reads(self) -> tuple[Read, ...]:
        """Return what the plays give away. Like `estimates`, it has none until the work is done."""
        if not self._can_estimate:
            return ()
        players = tuple(seat.player for seat in self._hot_seat.setup.seats)
        self._reads = self._reads or self._work.add(Priority.SHOWN, reads, self._view, players)
        return self._reads.poll() or ()

    @property
    def _can_estimate(self) -> bool:
        is_in_play = self._view.seat is not None and not self._view.result
        return is_in_play and self._hot_seat.allows_aids

    def _drop_stale_work(self, _: Events) -> None:
        if self._hot_seat.view == self._view:
            return
        for task in (self._on_the_opener, self._estimates, self._reads):
            if task:
                task.cancel()
        for inquiry in (self._on_the_move, self._why):
            if inquiry:
                inquiry.withdraw()
        self._view = self._hot_seat.view
        self._on_the_move = self._why = self._on_the_opener = self._estimates = self._reads = None
