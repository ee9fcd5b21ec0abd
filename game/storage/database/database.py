"""The database as the rest of the program uses it: transactions that outlast damage."""

import sqlite3
from collections.abc import Callable
from contextlib import suppress
from enum import Flag, auto
from functools import partial
from pathlib import Path
from threading import RLock
from typing import TypeVar

from game.storage.database import backup, chores, damage, opening, schema
from game.storage.database.chores import Chore
from game.storage.database.damage import TROUBLE
from game.storage.database.transaction import Transaction
from game.storage.errors import Fault, FileError
from game.storage.later_releases import is_from_later_release

T = TypeVar("T")

FILE_NAME = "doble-nueve.db"


class Care(Flag):
    """What a write waits for."""

    AT_ONCE = 0
    PATIENT = auto()  # for another window to finish its own
    DURABLE = auto()  # for the disk. It never goes to the stand-in.


class Database:
    """One file that several windows, and the threads of each, can share.

    A damaged file is set aside, and the work is done again on one made from the spare. While the
    file can't be used at all, a database in memory stands in, so that saves can still be listed.
    Any other trouble is a `FileError`.
    """

    def __init__(
        self,
        path: Path,
        spare: Path,
        on_set_aside: Callable[[Path], None],
        on_left: Callable[[Path, FileError], None],
    ) -> None:
        self.path, self._spare = path, spare
        self._on_set_aside, self._on_left = on_set_aside, on_left
        self.replacements = 0  # how often its contents have given way to others
        self._lock = RLock()
        self._connection: sqlite3.Connection | None = None
        self._file_id: int | None = None  # None for the stand-in

    def read(self, work: Callable[[Transaction], T]) -> T:
        return self._run(partial(self._attempt, work, Care.PATIENT, writing=False))

    def write(self, work: Callable[[Transaction], T], care: Care = Care.PATIENT) -> T:
        """All of `work` is kept or none. It may be called twice."""
        return self._run(partial(self._attempt, work, care, writing=True))

    def back_up_if_due(self) -> None:
        """Renew the spare daily. It takes a while, during which other threads can go on."""
        asked = self.read(partial(chores.is_due, chore=Chore.BACK_UP))
        queries = [f"SELECT 1 FROM {table} LIMIT 1" for table in ("games", "roster", "answers")]
        worth_keeping = self.read(lambda sql: any(map(sql.rows, queries)))
        if self._file_id is not None and worth_keeping and (asked or backup.is_stale(self._spare)):
            try:
                backup.make(self.path, self._spare)
            except TROUBLE as error:
                if damage.is_damage(error):
                    self._set_aside()
            else:
                self.write(partial(chores.remove, chore=Chore.BACK_UP))

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _run(self, attempt: Callable[[], T]) -> T:
        with self._lock:
            try:
                return attempt()
            except (*TROUBLE, FileError) as error:
                if isinstance(error, FileError) and is_from_later_release(error):
                    self._leave_to_later_release()
                elif damage.is_damage(error):
                    self._set_aside()
                else:
                    raise self._as_file_error(error) from error
            try:
                return attempt()
            except TROUBLE as error:
                raise self._as_file_error(error) from error

    def _attempt(self, work: Callable[[Transaction], T], care: Care, *, writing: bool) -> T:
        connection = self._connected(to_file=Care.DURABLE in care)
        wait = round(opening.WAIT * 1000) if Care.PATIENT in care else 0
        connection.execute(f"PRAGMA busy_timeout = {wait}")
        connection.execute(f"PRAGMA synchronous = {'FULL' if Care.DURABLE in care else 'NORMAL'}")
        with opening.transaction(connection, writing=writing) as sql:
            schema.version_of(sql)
            return work(sql)

    def _connected(self, *, to_file: bool) -> sqlite3.Connection:
        in_memory = self._file_id is None
        if self._connection and (not to_file if in_memory else self._has_same_file()):
            return self._connection
        if self._connection and not in_memory:
            self.close()
            self.replacements += 1
        try:
            connection, file_id = self._open_file(), self._id_on_disk()
        except (*TROUBLE, FileError) as error:
            if to_file:
                raise
            if self._id_on_disk() is not None:
                self._on_left(self.path, self._as_file_error(error))
            connection, file_id = opening.open_in_memory(self.path), None
        if self._connection:  # the stand-in
            self.close()
            self.replacements += 1
        self._connection, self._file_id = connection, file_id
        return connection

    def _open_file(self) -> sqlite3.Connection:
        try:
            return opening.open_file(self.path, self._spare)
        except TROUBLE as error:
            if not damage.is_damage(error):
                raise
        self._on_set_aside(damage.set_database_aside(self.path))
        return opening.open_file(self.path, self._spare)

    def _set_aside(self) -> None:
        with self._lock:
            is_ours = self._has_same_file()  # or else another window has replaced it already
            self.close()
            self.replacements += 1
            try:
                if is_ours:
                    self._on_set_aside(damage.set_database_aside(self.path))
            except FileError as error:
                self._on_left(self.path, error)
                self._connection, self._file_id = opening.open_in_memory(self.path), None

    def _leave_to_later_release(self) -> None:
        """Let go of a file that another window has upgraded."""
        if self._file_id is not None:
            self.close()
            self.replacements += 1

    def _has_same_file(self) -> bool:
        return self._file_id is not None and self._file_id == self._id_on_disk()

    def _id_on_disk(self) -> int | None:
        with suppress(OSError):
            return self.path.stat().st_ino
        return None

    def _as_file_error(self, error: Exception) -> FileError:
        if isinstance(error, FileError):
            return error
        why = error.strerror if isinstance(error, OSError) else str(error)
        return FileError(Fault.UNWRITABLE, folder=self.path.parent, why=why)
