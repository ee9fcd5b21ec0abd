"""A value that lives in a file of its own."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.profile.notices import Notices
from game.storage.backed_up_file import BackedUpFile, stranded
from game.storage.errors import FileError

T = TypeVar("T")


class StoredValue(Generic[T]):
    def __init__(
        self,
        file: BackedUpFile,
        usual: T,
        read: Callable[[object], T],
        write: Callable[[T], object],
        notices: Notices,
    ) -> None:
        self.value = usual
        self._file, self._read, self._write, self._notices = file, read, write, notices
        self._writable = True

    def load(self) -> None:
        try:
            self.value = self._file.read(self._read)
        except FileError as error:
            if not error.is_absence:
                self._writable = self._notices.set_aside(self._file, error, self._read, self.load)
            elif self._file.path in stranded(self._file.path.parent):
                self._notices.offer_again(self._file, self._read, self.load)

    def change(self, how: Callable[[T], T]) -> None:
        """On top of whatever another window has changed."""
        if self._writable and self._file.changed_elsewhere:
            self.load()
        self.value = how(self.value)
        with self._notices.on_trouble("notice.not_saved"):
            if self._writable:
                self._file.write(self._write(self.value))
