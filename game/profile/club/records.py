"""Reading and writing the club's part of the database, on the disk's thread."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from typing import TypeVar

from game.storage.database.database import Care, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.notices import Notices

T = TypeVar("T")


def new_id() -> str:
    """For a challenge or an attempt. Ids sort by when they were made."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(4)}"


class ClubRecords:
    """The database, with any trouble turned into a notice."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices

    def read(self, query: Callable[[Transaction], T]) -> T | None:
        try:
            return self._database.read(query)
        except FileError as error:
            self._notices.note_left(self._database.path, error)
            self._notices.report_left()
            return None

    def write(self, change: Callable[[Transaction], None]) -> bool:
        """True if it is on the disk."""
        with self._notices.reporting("notice.not_done"):
            self._database.write(change, Care.DURABLE | Care.PATIENT)
            return True
        return False

    def write_if_possible(self, change: Callable[[Transaction], None]) -> None:
        """For what can be worked out again, and so needs no notice."""
        with suppress(FileError):
            self._database.write(change)
