"""The one way to the data folder, which holds and retries whatever can't be written."""

import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import RLock
from typing import Protocol, TypeVar

from game.storage.database import schema
from game.storage.database.database import FILE_NAME, LOCK_TIMEOUT, Database, Loss
from game.storage.database.transaction import Change, Transaction, transaction
from game.storage.disk_thread import DiskThread
from game.storage.errors import FileError
from game.storage.json_files import read_bytes, write_bytes
from game.storage.notices import Notices

T = TypeVar("T")

SPARE_FOLDER = "spare"
_RETRY_EVERY = 5.0  # seconds


class Follower(Protocol):
    """Something that keeps a part of the database in memory."""

    def reload(self, sql: Transaction) -> None:
        """Read that part again, since it may have changed."""

    def put_back(self, sql: Transaction) -> None:
        """Write that part to a database that has taken the place of a lost one."""


class Store:
    """The database and the files of one data folder. All but `poll` may wait for the disk.

    No write fails and no read does. What the disk won't take is held, and is tried again with the
    next write, every few seconds and on the way out. Meanwhile reading a file gives the bytes that
    are held for it, and a copy of the database in memory stands in, with the held changes made.
    """

    def __init__(self, folder: Path, disk: DiskThread, notices: Notices) -> None:
        self.folder, self.disk, self.notices = folder, disk, notices
        self.trouble: FileError | None = None  # why something is held
        self.lock = RLock()
        path = folder / FILE_NAME
        self._database = Database(path, self.spare_of(path), self._put_back, self.report_loss)
        self._held_files: dict[Path, bytes] = {}
        self._held_changes: dict[Hashable, Change] = {}
        self._stand_in: sqlite3.Connection | None = None
        self.unreadable: FileError | None = None  # why the stand-in lacks the file's contents
        self._switches = 0  # between the file and a stand-in
        self._followers: list[Follower] = []
        self._retried_at = 0.0

    @property
    def generation(self) -> int:
        """A number that goes up whenever the database's contents may have given way to others."""
        return self._database.openings + self._switches

    @property
    def is_in_memory(self) -> bool:
        return self._stand_in is not None

    def add_follower(self, follower: Follower) -> None:
        self._followers.append(follower)

    # The database

    def read(self, query: Callable[[Transaction], T]) -> T:
        with self.lock:
            return self._run(query, writing=False)

    def write(self, change: Change, key: Hashable = None) -> None:
        """Make a change in one transaction. It replaces any that is held under the same key.

        It may be called more than once, each time on a database that it has not yet changed.
        """
        with self.lock:
            if self._stand_in:
                self._run(change, writing=True)
            key = object() if key is None else key
            self._held_changes.pop(key, None)
            self._held_changes[key] = change
            self.retry()
            self.refresh()

    def cache(self, change: Change) -> None:
        """Make a change that can be worked out again, and so is never held."""
        with self.lock:
            self._run(change, writing=True)

    def refresh(self) -> None:
        """Bring the followers up to date, as after a change in another window."""
        self.read(self._reload_followers)

    def back_up(self) -> None:
        with self.lock, suppress(FileError):  # the last backup stays, and the next close tries too
            if not self._stand_in:
                self._database.back_up()

    def database_bytes(self) -> bytes:
        """Return the database as a file, with any held changes. Raises `FileError`."""
        with self.lock:
            self.read(schema.version_of)
            if self.unreadable:
                raise self.unreadable
            return self._stand_in.serialize() if self._stand_in else self._database.as_bytes()

    # Files

    def spare_of(self, path: Path) -> Path:
        return self.folder / SPARE_FOLDER / path.relative_to(self.folder)

    @property
    def held_files(self) -> dict[Path, bytes]:
        return self._held_files.copy()

    def read_file(self, path: Path) -> bytes:
        """Return the file's bytes as they were last written. Raises `FileError`."""
        return self._held_files.get(path) or read_bytes(path)

    def write_file(self, path: Path, data: bytes) -> None:
        """Replace a file of the data folder, and then its spare copy."""
        with self.lock:
            self._held_files[path] = data
            self.retry()

    def drop_file(self, path: Path) -> None:
        """Stop holding a file, because it is being deleted."""
        with self.lock:
            self._held_files.pop(path, None)

    # What is held

    def poll(self, now: float) -> None:
        """Have the disk's thread try again, if anything is held and the time has come."""
        if not (self.trouble or self._stand_in):
            self._retried_at = now
        elif now >= self._retried_at + _RETRY_EVERY and not self.disk.busy:
            self._retried_at = now
            self.disk.run(self.retry)

    def retry(self) -> None:
        """Write what is held. The player is told once when an outage begins."""
        with self.lock:
            errors = [self._write_held_files(), self._write_held_changes()]
            trouble = next(filter(None, errors), None)
            if trouble and not self.trouble:
                self.notices.report("notice.not_saved", trouble)
            self.trouble = trouble

    def close(self) -> None:
        """Write what can still be written, renew the backup, and let go of the database."""
        with self.lock:
            self.retry()
            if not self._stand_in:
                with suppress(FileError):  # damage is left for the next launch, which can tell
                    self._database.back_up(recover=False)
            self.let_go()

    def let_go(self) -> None:
        """Close the database and forget what is held. The next use opens the folder afresh."""
        with self.lock:
            self._database.close()
            self._drop_stand_in()
            self._held_files, self._held_changes, self.trouble = {}, {}, None

    def _write_held_files(self) -> FileError | None:
        trouble = None
        for path, data in self.held_files.items():
            try:
                write_bytes(path, data)
            except FileError as error:
                trouble = error
                continue
            del self._held_files[path]
            with suppress(FileError):  # the file itself is safe, which is what matters
                write_bytes(self.spare_of(path), data, durably=False)
        return trouble

    def _write_held_changes(self) -> FileError | None:
        # Once in an outage, a lock that is still held mustn't delay every move.
        timeout = 0 if self._stand_in else LOCK_TIMEOUT
        try:
            if self._stand_in:
                self._database.run(schema.touch, writing=True, timeout=timeout)
            while self._held_changes:
                self._write_first_change(timeout)
        except FileError as error:
            self._use_stand_in(error)
            return error if self._held_changes else None
        if self._stand_in:
            self._drop_stand_in()
            self.refresh()
        return None

    def _write_first_change(self, timeout: float) -> None:
        key, change = next(iter(self._held_changes.items()))
        try:
            self._database.run(change, writing=True, timeout=timeout)
        except FileError:
            raise
        except Exception:
            del self._held_changes[key]  # a bug won't pass, and would block all that follows
            raise
        del self._held_changes[key]

    def _run(self, work: Callable[[Transaction], T], *, writing: bool) -> T:
        if (stand_in := self._stand_in) is None:
            try:
                return self._database.run(work, writing=writing)
            except FileError as error:
                stand_in = self._use_stand_in(error)
        with transaction(stand_in, writing=writing) as sql:
            return work(sql)

    def _use_stand_in(self, why: FileError) -> sqlite3.Connection:
        if self._stand_in is None:
            self._stand_in, is_whole = self._database.copy_to_memory()
            self._switches += 1
            if not is_whole:
                self.unreadable = why
                self.notices.note_left(self._database.path, why)
                self.notices.report_left()
            for change in self._held_changes.values():
                self._run(change, writing=True)
        return self._stand_in

    def _drop_stand_in(self) -> None:
        if self._stand_in:
            self._stand_in.close()
            self._switches += 1
        self._stand_in = self.unreadable = None

    def _reload_followers(self, sql: Transaction) -> None:
        for follower in self._followers:
            follower.reload(sql)

    def _put_back(self, sql: Transaction) -> None:
        # What was read from a stand-in has the held changes in it, which are still to be made.
        for follower in () if self._stand_in else self._followers:
            follower.put_back(sql)

    def report_loss(self, loss: Loss) -> None:
        """Tell the player what became of the database, and what that has cost."""
        say = partial(self.notices.words(), file=loss.kept_as, date=loss.backed_up)
        lines = [
            f"{say(f'lost.{loss.cause}')} {say('lost.since' if loss.backed_up else 'lost.all')}",
            *([say("lost.kept_as")] if loss.kept_as else []),
        ]
        self.notices.say("\n".join(lines))
