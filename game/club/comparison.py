"""Having the regulars play the deal of a day in the background, and keeping what they did."""

from concurrent.futures import Executor
from datetime import date
from functools import partial

from game.club import queries as club
from game.club.daily_regulars import contenders_of, play_day
from game.club.queries import RegularsAttempt
from game.play.jobs import Job
from game.profile.club.records import ClubRecords
from game.storage.disk_thread import DiskThread


class Comparison:
    """One day's work. The worker has one regular at a time, so a review never waits for long."""

    def __init__(
        self, day: date, records: ClubRecords, disk: DiskThread, executor: Executor
    ) -> None:
        self._day, self._records, self._disk, self._executor = day, records, disk, executor
        self._contenders = contenders_of(day)
        self._played: list[RegularsAttempt] = []
        self._job: Job[RegularsAttempt] | None = None
        self.attempts: list[RegularsAttempt] = []  # everyone's, or else none
        disk.run(partial(records.read, partial(club.regulars_attempts, day=day)), self._begin)

    @property
    def progress(self) -> float:
        return len(self._played) / len(self._contenders)

    @property
    def failed(self) -> bool:
        return self._job is not None and self._job.failed

    def poll(self) -> None:
        if self._job and (attempt := self._job.poll()):
            self._played.append(attempt)
            self.go_on()

    def go_on(self) -> None:
        """To the next regular, or to the same one after a failure."""
        if waiting := self._contenders[len(self._played) :]:
            self._job = Job(self._executor, play_day, self._day, waiting[0])
            return
        self._job, self.attempts = None, self._played
        keep = partial(club.keep_regulars_attempts, day=self._day, found=self._played)
        self._disk.run(partial(self._records.write_if_possible, keep))

    def _begin(self, stored: list[RegularsAttempt] | None) -> None:
        if stored:
            self.attempts = stored
        else:
            self.go_on()
