"""Values that the window keeps in memory, and whose changes are written behind it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.storage.backed_up_file import BackedUpFile, set_aside_files
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.recovery import Recovery
from game.storage.store import Store

T = TypeVar("T")


class StoredValue(ABC, Generic[T]):
    """A value that shows each change at once, while the disk's thread stores it."""

    def __init__(self, store: Store, default: T) -> None:
        self._store, self._default = store, default
        self._stored = self._ahead = default
        self._changes_made = self._changes_stored = 0  # each is counted by one thread alone

    @property
    def value(self) -> T:
        return self._stored if self._changes_stored == self._changes_made else self._ahead

    def change(self, how: Callable[[T], T]) -> None:
        """Apply `how` at once, and again to what is stored, which another window may change."""
        if (changed := how(self.value)) != self.value:
            self._ahead = changed
            self._changes_made += 1
            self._store.disk.run(partial(self._store_and_count, how))

    def _store_and_count(self, how: Callable[[T], T]) -> None:
        try:
            self._store_change(how)
        finally:
            self._changes_stored += 1

    @abstractmethod
    def _store_change(self, how: Callable[[T], T]) -> None: ...


class DatabaseValue(StoredValue[T]):
    """A part of the database, such as the roster. It follows every write to the store."""

    def __init__(
        self,
        store: Store,
        default: T,
        read: Callable[[Transaction], T],
        write: Callable[[Transaction, T], None],
    ) -> None:
        super().__init__(store, default)
        self._read, self._write = read, write
        store.add_follower(self)

    def reload(self, sql: Transaction) -> None:
        # An unchanged value stays the same object, since what is drawn of it is cached by that.
        if (stored := self._read(sql)) != self._stored:
            self._stored = stored

    def put_back(self, sql: Transaction) -> None:
        if self._stored != self._default:
            self._write(sql, self._stored)

    def _store_change(self, how: Callable[[T], T]) -> None:
        self._store.write(lambda sql: self._write(sql, how(self._read(sql))))


class FileValue(StoredValue[T]):
    """The contents of a JSON file, such as the settings.

    A file that is there and won't open is never written over, so changes then last only until the
    end of the run.
    """

    def __init__(
        self,
        file: BackedUpFile,
        default: T,
        read: Callable[[object], T],
        write: Callable[[T], object],
    ) -> None:
        super().__init__(file.store, default)
        self._file, self._read, self._write = file, read, write
        self._recovery = Recovery(file, read, self.load)
        self._writable = True

    def load(self, *, afresh: bool = False) -> None:
        """Read the file. If it won't open the value stays, unless it is to start `afresh`."""
        if afresh:
            self._stored = self._default
        try:
            self._stored, self._writable = self._file.read(self._read), True
        except FileError as error:
            self._writable = self._recovery.handle(error)
            if error.is_absence and self._file.path in set_aside_files(self._file.path.parent):
                self._recovery.offer_again()
            self._store.notices.report_left()

    def _store_change(self, how: Callable[[T], T]) -> None:
        if self._file.changed_elsewhere:
            self.load()
        # The next change builds on this document, with whatever it has of a later release's.
        document = self._write(how(self._stored))
        self._stored = self._read(document)
        if self._writable:
            self._file.write(document)
