"""The kinds of file that a scan reads into the database."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from game.people import results as records
from game.people.results import Report, game_id_of
from game.profile.results.game_record import record_of
from game.saves import queries as save_index
from game.saves.summary import SaveFolder, SaveKind, SaveSummary, origin_of, summary_of
from game.storage.database.database import Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.save import read_save
from game.storage.formats.statistics import GameRecord, UncountedHand, read_record
from game.storage.json_files import Stamp, json_files
from game.storage.notices import Notices
from game.storage.recovery import Recovery

T = TypeVar("T")

_PAGE = 500  # rows at a time, so that the window never waits long for its turn


class Source(ABC, Generic[T]):
    """A folder of files, and what the database keeps of each."""

    def __init__(self, folder: SaveFolder, read: Callable[[object], T]) -> None:
        """`read` is sent to another process, so it is a function of a module."""
        self.folder, self.read = folder, read

    @abstractmethod
    def to_read(self, database: Database) -> list[tuple[str, Stamp]]:
        """The files that the database is behind on, in the order to read them."""

    @abstractmethod
    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: T) -> None: ...

    def forget(self, sql: Transaction, file: str) -> None:
        """The file has gone, or won't load."""

    def report(self, file: str, error: FileError, notices: Notices) -> None:
        Recovery(self.folder.file(file), read_save, notices).handle(error)


class ScannedSave(NamedTuple):
    """What a scan takes from a save."""

    summary: SaveSummary
    uncounted: tuple[UncountedHand, ...]


class SaveSource(Source[ScannedSave]):
    """The saves, for the index. The latest is read first, so that Continue is soon right."""

    is_example = False

    def __init__(self, folder: SaveFolder) -> None:
        super().__init__(folder, _scan_save)

    def to_read(self, database: Database) -> list[tuple[str, Stamp]]:
        # The index is read first, so that a game begun meanwhile isn't taken to have gone.
        known = _all_stamps(database, partial(save_index.stamps, is_example=self.is_example))
        found = json_files(self.folder.path)
        for file in known.keys() - found.keys():
            database.write(partial(self.forget, file=file))
        return _changed(found, known)[::-1]

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: ScannedSave) -> None:
        origin = contents.summary.origin
        save_index.put(sql, file, stamp, contents.summary)
        records.learn_origin(sql, game_id_of(file), origin)
        for game_id, record in contents.uncounted:
            records.add_hand_once(sql, Report(game_id, origin, stamp.modified, record))

    def forget(self, sql: Transaction, file: str) -> None:
        save_index.remove(sql, file, is_example=self.is_example)


class ExampleSource(SaveSource):
    """The example games, which belong to the program and are never set aside."""

    is_example = True

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: ScannedSave) -> None:
        save_index.put(sql, file, stamp, replace(contents.summary, kind=SaveKind.EXAMPLE))

    def report(self, file: str, error: FileError, notices: Notices) -> None:
        notices.note_left(self.folder.path / file, error)


class OldRecordSource(Source[GameRecord]):
    """The statistics of version 1, which are brought in and left where they are."""

    def __init__(self, folder: SaveFolder) -> None:
        super().__init__(folder, read_record)

    def to_read(self, database: Database) -> list[tuple[str, Stamp]]:
        known = _all_stamps(database, records.imported_stamps)
        return _changed(json_files(self.folder.path), known)

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: GameRecord) -> None:
        records.import_file(sql, file, stamp, contents)

    def report(self, file: str, error: FileError, notices: Notices) -> None:
        Recovery(self.folder.file(file), read_record, notices).handle(error)


class RecountSource(Source[tuple[str, GameRecord]]):
    """The saves, for the results that a recovered database lacks, in the order of play."""

    def __init__(self, folder: SaveFolder) -> None:
        super().__init__(folder, _read_results)

    def to_read(self, database: Database) -> list[tuple[str, Stamp]]:
        return [
            (file, stamp)
            for file, stamp in _changed(json_files(self.folder.path), {})
            if not database.read(partial(records.has_result, game_id=game_id_of(file)))
        ]

    def keep(
        self, sql: Transaction, file: str, stamp: Stamp, contents: tuple[str, GameRecord]
    ) -> None:
        origin, record = contents
        records.add_missing(sql, Report(game_id_of(file), origin, stamp.modified, record))


def _scan_save(document: object) -> ScannedSave:
    saved = read_save(document)
    return ScannedSave(summary_of(saved), saved.uncounted)


def _read_results(document: object) -> tuple[str, GameRecord]:
    """A save's origin and record. Nobody played in a copy, so its record is empty."""
    saved = read_save(document)
    return origin_of(saved), GameRecord(saved.setup.rules.game) if saved.copy else record_of(saved)


def _all_stamps(database: Database, page: Callable[..., dict[str, Stamp]]) -> dict[str, Stamp]:
    known: dict[str, Stamp] = {}
    last = ""
    while more := database.read(partial(page, after=last, length=_PAGE)):
        known |= more
        last = next(reversed(more))
    return known


def _changed(found: dict[str, Stamp], known: dict[str, Stamp]) -> list[tuple[str, Stamp]]:
    """The oldest first."""
    changed = ((file, stamp) for file, stamp in found.items() if known.get(file) != stamp)
    return sorted(changed, key=lambda each: (each[1].modified, each[0]))
