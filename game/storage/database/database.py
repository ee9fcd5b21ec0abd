"""The database's file: opening it, running transactions on it, and replacing it if it is lost."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.storage.database import copies, damage, notes, schema
from game.storage.database.notes import Gap
from game.storage.database.transaction import Change, Transaction, transaction
from game.storage.errors import Fault, FileError
from game.storage.json_files import once_free, set_aside

T = TypeVar("T")

FILE_NAME = "doble-nueve.db"
LOCK_TIMEOUT = 2.0  # seconds, for another window to finish writing


class Cause(StrEnum):
    """A way of losing the database. Each has a phrase `lost.CAUSE`."""

    DAMAGED = auto()
    MISSING = auto()
    BEHIND = auto()  # it held less than its own backup


class Loss(NamedTuple):
    """What became of a lost database, and how recent the one that took its place is."""

    cause: Cause
    kept_as: Path | None = None
    backed_up: datetime | None = None  # None if there was no backup to start from


class Database:
    """One SQLite file, which several windows can share, and its backup.

    It has a rollback journal, so at rest it is a single file that can be copied. A file that is
    lost gives way to the backup, and the work is done on that. Trouble that may pass, such as a
    full disk, is a `FileError`. A mistake in a statement is raised as it is.
    """

    def __init__(
        self, path: Path, backup: Path, put_back: Change, on_loss: Callable[[Loss], None]
    ) -> None:
        """After a loss, `put_back` writes whatever is still in memory to the new file."""
        self.path, self._backup, self._put_back, self._on_loss = path, backup, put_back, on_loss
        self.openings = 0
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None
        self._loss: Loss | None = None  # until it has been made good

    def run(
        self, work: Callable[[Transaction], T], *, writing: bool, timeout: float = LOCK_TIMEOUT
    ) -> T:
        """Do the work in one transaction. It is done a second time if it comes upon damage."""

        def attempt(connection: sqlite3.Connection) -> T:
            connection.execute(f"PRAGMA busy_timeout = {round(timeout * 1000)}")
            with transaction(connection, writing=writing) as sql:
                schema.version_of(sql)  # another window may be a later release
                return work(sql)

        return self._outlasting_damage(attempt)

    def back_up(self, *, recover: bool = True) -> None:
        """Renew the backup if the file has changed. Damage found on the way never reaches it."""
        with suppress(OSError):
            if self._backup.stat().st_mtime_ns > self.path.stat().st_mtime_ns:
                return
        if recover:
            self._outlasting_damage(lambda connection: copies.back_up(connection, self._backup))
        elif self._connection:
            with self._as_file_error():
                copies.back_up(self._connection, self._backup)

    def as_bytes(self) -> bytes:
        """Return the whole file, once it has passed a check."""

        def read(connection: sqlite3.Connection) -> bytes:
            damage.check(connection)
            return connection.serialize()

        return self._outlasting_damage(read)

    def copy_to_memory(self) -> tuple[sqlite3.Connection, bool]:
        """Return a database in memory with what can still be read, and whether that is all."""
        connection, is_whole = copies.connect(":memory:"), not self.path.exists()
        for source in (self.path, self._backup):
            with suppress(*damage.ERRORS, FileError):
                copies.copy_into(connection, source)
                is_whole |= source == self.path
                break
        schema.upgrade(Transaction(connection))
        return connection, is_whole

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def _outlasting_damage(self, attempt: Callable[[sqlite3.Connection], T]) -> T:
        with self._as_file_error():
            try:
                return attempt(self._connected())
            except damage.ERRORS as error:
                if not damage.is_damage(error):
                    raise
            self.close()
            if self._file_id == self._id_on_disk():  # or else another window has replaced it
                self._set_aside(Cause.DAMAGED)
            return attempt(self._connected())

    @contextmanager
    def _as_file_error(self) -> Iterator[None]:
        try:
            yield
        except damage.ERRORS as error:
            if damage.is_bug(error):
                raise
            why = error.strerror if isinstance(error, OSError) else str(error)
            raise FileError(Fault.UNWRITABLE, folder=self.path.parent, why=why) from error

    def _connected(self) -> sqlite3.Connection:
        if self._connection is None or self._file_id != self._id_on_disk():
            self.close()
            self._connection = self._open()
            self.openings += 1
        return self._connection

    def _open(self) -> sqlite3.Connection:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._file_id = self._id_on_disk()
        copies.set_foreign_log_aside(self.path)
        backed_up = self._rows_in_backup()  # first, since another window may renew it meanwhile
        with ExitStack() as on_failure:
            connection = on_failure.enter_context(closing(copies.connect(self.path)))
            self._file_id = self._id_on_disk()
            is_empty = not schema.version_of(Transaction(connection))
            if not is_empty and copies.rows_kept(connection) < backed_up:
                connection.close()
                self._set_aside(Cause.BEHIND)
                return self._open()
            if is_empty and (backed_up or (self._loss and self._backup.exists())):
                self._loss = self._loss or Loss(Cause.MISSING)
                self._start_from_backup(connection)
            connection.execute("PRAGMA journal_mode = DELETE")
            self._bring_up_to_date(connection)
            on_failure.pop_all()
        return connection

    def _rows_in_backup(self) -> int:
        with suppress(FileError):  # a later release's backup is left alone
            return copies.rows_kept_in(self._backup)
        return 0

    def _start_from_backup(self, connection: sqlite3.Connection) -> None:
        assert self._loss is not None, "nothing has been lost"
        try:
            copies.copy_into(connection, self._backup)
        except damage.ERRORS as error:
            if not damage.is_damage(error):
                raise
            set_aside(self._backup, "unreadable")
        else:
            made = datetime.fromtimestamp(self._backup.stat().st_mtime)
            self._loss = self._loss._replace(backed_up=made)

    def _bring_up_to_date(self, connection: sqlite3.Connection) -> None:
        loss = self._loss
        if loss is None and schema.version_of(Transaction(connection)) == schema.VERSION:
            return
        with transaction(connection, writing=True) as sql:
            schema.upgrade(sql)
            if loss:
                # Copying a folder changes its files' times, so the backup's own word is better.
                loss = loss._replace(backed_up=notes.backed_up(sql) or loss.backed_up)
                notes.set_gap(sql, Gap.RECOVERED)
                self._put_back(sql)
        if loss:
            self._loss = None
            self._on_loss(loss)

    def _set_aside(self, cause: Cause) -> None:
        """Rename the file with its journal, which SQLite would apply to the next of that name."""
        kept_as = set_aside(self.path, "unreadable" if cause is Cause.DAMAGED else "older")
        self._loss = Loss(cause, kept_as)
        for suffix in ("-journal", "-wal", "-shm"):
            with suppress(FileNotFoundError):
                _rename(Path(f"{self.path}{suffix}"), Path(f"{kept_as}{suffix}"))

    def _id_on_disk(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None


def _rename(path: Path, new: Path) -> None:
    once_free(lambda: path.rename(new))
