"""A value that lives in a file of its own."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.profile.notices import Notices
from game.profile.recovery import Recovery
from game.storage.backed_up_file import BackedUpFile, set_aside_files
from game.storage.errors import FileError

T = TypeVar("T")


class StoredValue(Generic[T]):
    """A value, such as the settings, that is written to its file at every change."""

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
        self._writable = True  # not over a damaged file that couldn't be set aside

    def load(self) -> None:
        try:
            self.value = self._file.read(self._read)
        except FileError as error:
            if not error.is_absence:
                self._writable = self._recovery.set_aside(error)
            elif self._file.path in set_aside_files(self._file.path.parent):
                self._recovery.offer_again()

    def change(self, how: Callable[[T], T]) -> None:
        """Apply `how` on top of whatever another window has changed, and write the result."""
        if self._writable and self._file.changed_elsewhere:
            self.load()
        self.value = how(self.value)
        with self._notices.reporting("notice.not_saved"):
            if self._writable:
                self._file.write(self._write(self.value))
