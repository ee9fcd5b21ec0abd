"""A value that lives in a file of its own."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.profile.notices import Notices
from game.profile.recovery import Recovery
from game.storage.backed_up_file import BackedUpFile, set_aside_files
from game.storage.errors import FileError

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
    ) -> None:
        self.value = default
        self._file, self._read, self._write, self._notices = file, read, write, notices
        self._recovery = Recovery(file, read, notices, self.load)
        self._writable = True

    def load(self) -> None:
        try:
            self.value, self._writable = self._file.read(self._read), True
        except FileError as error:
            self._writable = self._recovery.handle(error)
            if error.is_absence and self._file.path in set_aside_files(self._file.path.parent):
                self._recovery.offer_again()

    def change(self, how: Callable[[T], T]) -> None:
        """Apply `how` on top of whatever another window has changed, and write the result."""
        if self._file.changed_elsewhere:
            self.load()
            self._notices.report_left()
        self.value = how(self.value)
        if self._writable:
            document = self._write(self.value)
            self.value = self._read(document)  # the next change builds on this document
            with self._notices.saving(self._file.path):
                self._file.write(document)
