"""Having the regulars play the deal of a day in the background, and keeping what they did."""

from datetime import date
from functools import partial

from game.club import queries
from game.club.daily_regulars import contenders_of, play_day
from game.club.queries import RegularsAttempt
from game.play.work_queue import Priority, Task, WorkQueue
from game.storage.store import Store


class Comparison:
    """One day's work, which is queued a regular at a time."""

    def __init__(self, day: date, store: Store, work: WorkQueue) -> None:
        self._day, self._store, self._work = day, store, work
        self._contenders = contenders_of(day)
        self._played: list[RegularsAttempt] = []
        self._task: Task[RegularsAttempt] | None = None
        self.attempts: list[RegularsAttempt] = []  # everyone's, or else none
        store.disk.run(
            partial(store.read, partial(queries.regulars_attempts, day=day)), self._begin
        )

    @property
    def progress(self) -> float:
        return len(self._played) / len(self._contenders)

    @property
    def failed(self) -> bool:
        return self._task is not None and self._task.failed

    def poll(self) -> None:
        if self._task and (attempt := self._task.poll()):
            self._played.append(attempt)
            self.go_on()

    def go_on(self) -> None:
        """Start on the next regular, or on the same one after a failure."""
        if waiting := self._contenders[len(self._played) :]:
            self._task = self._work.add(Priority.SHOWN, play_day, self._day, waiting[0])
            return
        self._task, self.attempts = None, self._played
        keep = partial(queries.keep_regulars_attempts, day=self._day, found=self._played)
        self._store.disk.run(partial(self._store.write, keep))

    def _begin(self, stored: list[RegularsAttempt]) -> None:
        if stored:
            self.attempts = stored
        else:
            self.go_on()
