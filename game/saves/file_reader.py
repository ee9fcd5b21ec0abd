"""Reading many files for a scan, without slowing the window."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from game.storage.errors import FileError
from game.storage.json_files import read_json

T = TypeVar("T")


class FileReader:
    """Reads files in a process if it has one, since replaying in a thread slows the frames."""

    def __init__(self, pool: Executor | None) -> None:
        self._pool = pool

    def read(self, paths: Sequence[Path], reader: Callable[[object], T]) -> list[T | None]:
        """Return what `reader` makes of each file, or None for one that won't load."""
        if self._pool:
            try:
                return self._pool.submit(_read_each, paths, reader).result()
            except (BrokenExecutor, OSError):
                self._pool = None
        return _read_each(paths, reader)


@contextmanager
def file_reader(*, apart: bool) -> Iterator[FileReader]:
    """Yield a reader, which has a process of its own if it is to work `apart`."""
    pool = None
    try:
        if apart:
            from game.ai.process_pool import ProcessPool  # the menu needn't wait for it

            with suppress(OSError):
                pool = ProcessPool(1)
                pool.submit(_give_way)
        yield FileReader(pool)
    finally:
        if pool:
            pool.shutdown()


def _give_way() -> None:
    if nice := getattr(os, "nice", None):
        nice(10)


def _read_each(paths: Sequence[Path], reader: Callable[[object], T]) -> list[T | None]:
    return [_read(path, reader) for path in paths]


def _read(path: Path, reader: Callable[[object], T]) -> T | None:
    with suppress(FileError):
        return reader(read_json(path))
    return None
