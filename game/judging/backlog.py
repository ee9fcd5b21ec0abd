"""Working through the hands that wait to be judged, one at a time, until there are none."""

from collections.abc import Callable, Generator, Iterator
from functools import partial
from typing import Any, NamedTuple, TypeVar

from game.judging.first_tries import first_tries
from game.judging.hand_figures import losses, yardstick_plays
from game.judging.judge import Inquiry, Judge
from game.judging.own_hands import OwnHands
from game.judging.queries import Findings, OwnHand
from game.judging.questions import COACH_VERSION, FinishedDeal
from game.judging.stored_form import key_of
from game.play.replay import Decision
from game.play.work_queue import Priority, WorkQueue
from game.storage.disk_thread import DiskThread

T = TypeVar("T")


class _Questions(NamedTuple):
    """What has to be asked about one person's hand."""

    deal: FinishedDeal
    tries: tuple[Decision, ...]  # the first at each choice, with the hinted ones last
    keys: list[str]  # of those that weren't hinted
    others: list[Decision]  # which only its review needs


class Backlog:
    """The hands in the database that have no findings yet, and any saves that were asked for."""

    def __init__(self, hands: OwnHands, judge: Judge, queue: WorkQueue, disk: DiskThread) -> None:
        self._hands, self._judge, self._queue, self._disk = hands, judge, queue, disk
        self.saves: list[str] = []  # each is taken in when nothing else is waiting
        self.changes = 0  # it goes up whenever a hand has been judged, or a save taken in
        self._given_up: set[OwnHand] = set()  # until the next run
        self._work: Iterator[None] | None = None
        self._is_due = True  # an earlier run may have left some

    @property
    def is_idle(self) -> bool:
        return self._work is None and not self._is_due

    def wake(self) -> None:
        self._is_due = True

    def update(self) -> None:
        """Take one short step. It never waits."""
        if self._work is None and self._is_due and self._judge.is_idle:
            self._is_due, self._work = False, self._work_through()
        if self._work is not None and next(self._work, self) is self:
            self._work = None

    def _work_through(self) -> Iterator[None]:
        last = None
        yield from self._on_disk(self._hands.reopen_outdated)
        while True:
            query = partial(self._hands.next_to_judge, frozenset(self._given_up))
            hand = yield from self._on_disk(query)
            if hand and hand == last:  # it failed, or its findings couldn't be written
                self._given_up.add(hand)
            elif hand:
                yield from self._judge_hand(hand)
            elif self.saves:
                yield from self._on_disk(partial(self._hands.take_in_file, self.saves.pop(0)))
            else:
                return
            last, self.changes = hand, self.changes + 1

    def _judge_hand(self, hand: OwnHand) -> Iterator[None]:
        if (asked := (yield from self._on_disk(partial(self._questions, hand)))) is None:
            return
        inquiries = []
        for decision in (*asked.tries, *asked.others):
            inquiries.append(self._judge.choice(decision, awaited=False))
            yield
        deal = self._judge.deal(asked.deal, awaited=False)
        everything: list[Inquiry[Any]] = [*inquiries, deal]
        while any(each.is_open for each in everything):
            yield
        views = [each.view for each in asked.tries]
        task = self._queue.add(Priority.BACKGROUND, yardstick_plays, views)
        while (plays := task.poll()) is None and not task.failed:
            yield
        choices = [each.answer for each in inquiries[: len(asked.tries)] if each.answer]
        if plays is None or deal.answer is None or len(choices) < len(asked.tries):
            return
        promised = deal.answer[asked.deal.position.rules.side_of(hand.seat)].points
        lost = list(map(losses, choices, plays))
        findings = Findings(COACH_VERSION, promised, len(asked.tries) - len(asked.keys), lost)
        keyed = list(zip(asked.keys, choices, strict=False))
        yield from self._on_disk(partial(self._hands.put_findings, hand, findings, keyed))

    def _questions(self, own: OwnHand) -> _Questions | None:
        """Work out what to ask about a hand. It is for the disk's thread."""
        if (found := self._hands.replay(own.game_id, own.hand)) is None:
            return None
        _, hand = found
        unaided, hinted = first_tries(hand, own.seat)
        tries = (*unaided, *hinted)
        others = [each for each in hand.decisions((own.seat,)) if each not in tries]
        return _Questions(FinishedDeal.of(hand), tries, list(map(key_of, unaided)), others)

    def _on_disk(self, work: Callable[[], T]) -> Generator[None, None, T | None]:
        """Yield until the disk's thread has done the work. It gives None if that failed."""
        results: list[T | None] = []
        self._disk.run(work, results.append, failed=lambda: results.append(None))
        while not results:
            yield
        return results[0]
