"""Each person's results: counting a hand, and reading the totals."""

import time
from collections.abc import Callable
from functools import partial
from threading import RLock

from game.people import results as records
from game.people import totals
from game.people.results import Report
from game.people.totals import Person, Totals
from game.storage.database.database import Care, Database
from game.storage.errors import FileError
from game.storage.formats.statistics import UncountedHand
from game.storage.notices import Notices

__all__ = ["Person", "Statistics", "Totals"]


class Statistics:
    """The results in the database, and the hands that are waiting for it to take them.

    All of it is for the disk's thread.
    """

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._uncounted: list[tuple[Callable[..., None], Report]] = []
        self._told = False  # that the statistics are behind
        self._lock = RLock()

    def people(self) -> list[Person]:
        """Everyone with results, the latest to play first."""
        self.catch_up()
        try:
            return self._database.read(totals.people)
        except FileError as error:
            self._notices.note_left(self._database.path, error)
            self._notices.report_left()
            return []

    def count(self, hand: Report) -> None:
        """Add a hand that has just ended, now or as soon as the database can be written."""
        with self._lock:
            self._uncounted.append((records.add_hand, hand))
            self.catch_up(Care.DURABLE | Care.PATIENT)

    def count_late(self, origin: str, hands: tuple[UncountedHand, ...]) -> None:
        """Add the hands that a save has carried since an outage."""
        with self._lock:
            waiting = self.uncounted_of(origin)
            for hand in hands:
                if hand not in waiting:
                    report = Report(hand.game_id, origin, time.time_ns(), hand.record)
                    self._uncounted.append((records.add_hand_once, report))
            self.catch_up()

    def uncounted_of(self, origin: str) -> tuple[UncountedHand, ...]:
        """The hands that a game's save must carry, in case the window closes before they count."""
        with self._lock:
            reports = (report for _, report in self._uncounted if report.origin == origin)
            return tuple(UncountedHand(report.game_id, report.record) for report in reports)

    def catch_up(self, care: Care = Care.DURABLE) -> None:
        """Try again to add the hands that ended during an outage, in their order."""
        with self._lock:
            try:
                while self._uncounted:
                    add, report = self._uncounted[0]
                    self._database.write(partial(add, report=report), care)
                    del self._uncounted[0]
                self._told = False
            except FileError as error:
                if not self._told and not self._notices.in_outage:
                    self._notices.report("notice.not_counted", error)
                    self._told = True
