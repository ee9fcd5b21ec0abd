"""A value that lives in a file of its own."""

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from game.storage.backed_up_file import BackedUpFile, set_aside_files
from game.storage.disk_thread import DiskThread
from game.storage.errors import FileError
from game.storage.notices import Notices
from game.storage.recovery import Recovery

T = TypeVar("T")


class StoredValue(Generic[T]):
    """A value, such as the settings, that is written to its file at every change.

    A file that is there and won't open is never written over: changes then last until the end of
    the run.
    """

    def __init__(
        self,
        file: BackedUpFile,
        default: T,
        read: Callable[[object], T],
        write: Callable[[T], object],
        notices: Notices,
        disk: DiskThread,
    ) -> None:
        self.value = self._stored = default  # `_stored` trails it, on the disk's thread
        self._disk, self._unwritten = disk, 0
        self._file, self._read, self._write, self._notices = file, read, write, notices
        self._recovery = Recovery(file, read, notices, self.load)
        self._writable = True

    def load(self) -> None:
        self._load_stored()
        self.value = self._stored

    def change(self, how: Callable[[T], T]) -> None:
        """Apply `how` at once. It is called again, on top of what another window has changed."""
        self.value = how(self.value)
        self._unwritten += 1
        self._disk.run(partial(self._change_stored, how), self._adopt)

    def _adopt(self, stored: T) -> None:
        self._unwritten -= 1
        if not self._unwritten:
            self.value = stored

    def _load_stored(self) -> None:
        try:
            self._stored, self._writable = self._file.read(self._read), True
        except FileError as error:
            self._writable = self._recovery.handle(error)
            if error.is_absence and self._file.path in set_aside_files(self._file.path.parent):
                self._recovery.offer_again()
            self._notices.report_damaged()

    def _change_stored(self, how: Callable[[T], T]) -> T:
        if self._file.changed_elsewhere:
            self._load_stored()
            self._notices.report_left()
        self._stored = how(self._stored)
        if self._writable:
            document = self._write(self._stored)
            self._stored = self._read(document)  # the next change builds on this document
            with self._notices.saving(self._file.path):
                self._file.write(document)
        return self._stored
