"""One pass over the data folder, which reads whatever the database is behind on."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.saves.file_reader import FileReader, file_reader
from game.saves.sources import Source
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.json_files import Stamp, read_json, stamp_of
from game.storage.later_releases import is_from_later_release
from game.storage.store import Store

T = TypeVar("T")

BATCH = 25  # files in one transaction. So few need no progress bar and no process.
_SETTLING = 1.0  # seconds without a change, after which a file is taken to be complete
_LONGEST_COPY = 5  # times `_SETTLING`

Batch = Sequence[tuple[str, Stamp]]


class ScanProgress(NamedTuple):
    """How many files a scan has read, of how many."""

    done: int
    total: int


class Scan:
    """Reads sources into the database. Each batch is kept, so the next scan goes on from there."""

    def __init__(self, store: Store, *, in_background: bool) -> None:
        self._store, self._in_background = store, in_background
        self._refused: set[tuple[str, Stamp]] = set()  # sound, but not for this release

    def steps(self, sources: Sequence[Source[Any]]) -> Iterator[ScanProgress]:
        """Read the sources, yielding the progress before the first batch and after each."""
        queues = [[(source, batch) for batch in self._batches(source)] for source in sources]
        # Each source's first batch comes early, so that the latest saves never wait for the rest.
        batches = [each for queue in queues for each in queue[:1]]
        batches += [each for queue in queues for each in queue[1:]]
        done, total = 0, sum(len(batch) for _, batch in batches)
        yield ScanProgress(done, total)
        with file_reader(apart=self._in_background and total > BATCH) as reader:
            for source, batch in batches:
                self._read(source, batch, reader)
                done += len(batch)
                yield ScanProgress(done, total)

    def _batches(self, source: Source[Any]) -> list[Batch]:
        try:
            files = source.to_read()
        except FileError as error:
            self._store.notices.note_left(source.folder, error)
            return []
        files = [(file, stamp) for file, stamp in files if (file, stamp) not in self._refused]
        return [files[first : first + BATCH] for first in range(0, len(files), BATCH)]

    def _read(self, source: Source[Any], batch: Batch, reader: FileReader) -> None:
        read = reader.read([source.folder / file for file, _ in batch], source.read)
        changes: list[Callable[[Transaction], None]] = []
        for (file, stamp), contents in zip(batch, read, strict=True):
            try:
                kept = (stamp, contents) if contents else self._read_again(source, file)
            except FileError as error:
                source.report(file, error)
                changes.append(partial(source.forget, file=file))
                if is_from_later_release(error):
                    self._refused.add((file, stamp))
            else:
                changes.append(partial(_keep_if_unchanged, source, file, *kept))
        self._store.cache(lambda sql: [change(sql) for change in changes])

    def _read_again(self, source: Source[T], file: str) -> tuple[Stamp, T]:
        """Read a file that failed, to learn why, or because it was still being copied in."""
        path = source.folder / file
        for _ in range(_LONGEST_COPY):
            if self._in_background and _is_new(path):
                time.sleep(_SETTLING)
        return stamp_of(path) or Stamp(0, 0), source.read(read_json(path))


def _keep_if_unchanged(
    source: Source[T], file: str, stamp: Stamp, contents: T, sql: Transaction
) -> None:
    """Keep a file's contents, unless it has been played on or deleted since they were read."""
    if stamp_of(source.folder / file) == stamp:
        source.keep(sql, file, stamp, contents)


def _is_new(path: Path) -> bool:
    with suppress(OSError):
        status = path.stat()
        return 0 <= time.time() - max(status.st_mtime, status.st_ctime) < _SETTLING
    return False
