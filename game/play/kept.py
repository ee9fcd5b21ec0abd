"""A value that lives in a file of its own."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from game.play.notices import Notices
from game.storage.faults import FileError
from game.storage.files import read_json, set_aside, write_json

T = TypeVar("T")


class Kept(Generic[T]):
    """Its notices are `notice.bad_NAME` and `notice.NAME_not_saved`, for the file NAME.json."""

    def __init__(self, path: Path, usual: T, write: Callable[[T], object], notices: Notices):
        self.value = usual
        self._path, self._write, self._notices = path, write, notices
        self._writable = True

    def load(self, read: Callable[[object], T]) -> None:
        try:
            self.value = read(read_json(self._path))
        except FileError as error:
            if error.is_absence:
                return
            try:
                path = set_aside(self._path)
            except FileError:
                path, self._writable = self._path, False  # it mustn't be written over
            self._notices.tell(f"notice.bad_{self._path.stem}", error, file=path)

    def store(self, value: T) -> None:
        self.value = value
        with self._notices.on_trouble(f"notice.{self._path.stem}_not_saved"):
            if self._writable:
                write_json(self._path, self._write(value))
