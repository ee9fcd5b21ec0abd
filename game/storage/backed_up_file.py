"""Files that are kept with a spare copy, from which a damaged one can be restored."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.storage.errors import FileError
from game.storage.json_files import (
    as_json,
    once_free,
    parse_json,
    read_bytes,
    read_json,
    reporting_write_errors,
    set_aside,
)
from game.storage.store import Store

T = TypeVar("T")

DAMAGED = "unreadable"


def set_aside_files(folder: Path) -> set[Path]:
    """Return the files in this folder that were set aside as damaged, and not yet replaced."""
    with suppress(OSError):
        names = os.listdir(folder)  # noqa: PTH208 - a Path for each of 20,000 is slow
        paths = {(folder / name).with_suffix("") for name in names if f".json.{DAMAGED}-" in name}
        return {path for path in paths if not path.exists()}
    return set()


class BackedUpFile:
    """One JSON file of the data folder, and its spare copy. Another window may write it too."""

    def __init__(self, store: Store, path: Path) -> None:
        self.store, self.path = store, path
        self._seen: bytes | None = None

    @property
    def changed_elsewhere(self) -> bool:
        """Whether the file has changed since this object last read or wrote it."""
        with suppress(FileError):
            return self.store.read_file(self.path) != self._seen
        return False

    def adopt_change_of(self, key: str) -> dict[str, Any] | None:
        """Count the file as seen and return its document, if only this key has changed in it."""
        with suppress(FileError):
            data = self.store.read_file(self.path)
            old, new = parse_json(self._seen or b""), parse_json(data)
            if isinstance(old, dict) and isinstance(new, dict) and old | {key: 0} == new | {key: 0}:
                self._seen = data
                return new
        return None

    def read(self, reader: Callable[[object], T]) -> T:
        self._seen = self.store.read_file(self.path)
        return reader(parse_json(self._seen))

    def write(self, document: object) -> None:
        self._seen = as_json(document)
        self.store.write_file(self.path, self._seen)

    def set_aside(self) -> Path:
        """Rename the file as damaged, and return its new path."""
        return set_aside(self.path, DAMAGED)

    def read_spare(self, reader: Callable[[object], T]) -> T | None:
        with suppress(FileError):
            return reader(read_json(self._spare))
        return None

    def decline_spare(self) -> None:
        set_aside(self._spare, "declined")

    def restore(self) -> None:
        self.store.write_file(self.path, read_bytes(self._spare))

    def delete(self) -> None:
        for path in (self.path, self._spare):
            with reporting_write_errors(path):
                once_free(partial(path.unlink, missing_ok=True))
        self.store.drop_file(self.path)

    @property
    def _spare(self) -> Path:
        return self.store.spare_of(self.path)
