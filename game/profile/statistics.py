"""Each person's results: counting a hand, and reading the totals."""

from functools import partial
from threading import RLock

from game.profile.notices import Notices
from game.storage.database import records, totals
from game.storage.database.database import Care, Database
from game.storage.database.records import Report
from game.storage.database.totals import Person, Totals
from game.storage.errors import FileError

__all__ = ["Person", "Statistics", "Totals"]


class Statistics:
    """The results in the database, and the hands that are waiting for it to take them."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._uncounted: list[Report] = []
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
            self._uncounted.append(hand)
            self.catch_up(Care.DURABLE | Care.PATIENT)

    def catch_up(self, care: Care = Care.DURABLE) -> None:
        """Try again to add the hands that ended during an outage, in their order."""
        with self._lock:
            try:
                while self._uncounted:
                    add = partial(records.add_hand, report=self._uncounted[0])
                    self._database.write(add, care)
                    del self._uncounted[0]
                self._told = False
            except FileError as error:
                if not self._told and not self._notices.in_outage:
                    self._notices.report("notice.not_counted", error)
                    self._told = True
