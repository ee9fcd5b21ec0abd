"""The kinds of file that a scan reads into the database."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from game.people import results
from game.resources import EXAMPLES
from game.saves import queries
from game.saves.save_folder import SaveFolder
from game.saves.summary import SaveKind, summary_of
from game.storage.backed_up_file import BackedUpFile
from game.storage.database import notes
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.old_record import GameRecord, read_record
from game.storage.formats.save import SavedGame, read_save
from game.storage.json_files import Stamp, json_files
from game.storage.recovery import Recovery
from game.storage.store import Store

T = TypeVar("T")

_PAGE = 500  # rows at a time, so that the window never waits long for its turn


class Source(ABC, Generic[T]):
    """A folder of files, and what the database keeps of each.

    `read` is sent to another process, so it is a function of a module.
    """

    def __init__(self, store: Store, folder: Path, read: Callable[[object], T]) -> None:
        self.store, self.folder, self.read = store, folder, read

    @abstractmethod
    def to_read(self) -> list[tuple[str, Stamp]]:
        """Return the files that the database is behind on, in the order to read them."""

    @abstractmethod
    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: T) -> None: ...

    def forget(self, sql: Transaction, file: str) -> None:
        """Drop what was kept of a file that has gone, or won't load."""

    def recovery_of(self, file: str) -> Recovery:
        return Recovery(BackedUpFile(self.store, self.folder / file), self.read)

    def report(self, file: str, error: FileError) -> None:
        self.recovery_of(file).handle(error)


class _IndexedSource(Source[SavedGame]):
    """A folder of saves that has a list in the index."""

    is_example = False

    def to_read(self) -> list[tuple[str, Stamp]]:
        # The index is read first, so that a game begun meanwhile isn't taken to have gone.
        known: dict[str, Stamp] = {}
        page = partial(queries.stamps, length=_PAGE, is_example=self.is_example)
        while more := self.store.read(partial(page, after=next(reversed(known), ""))):
            known |= more
        held = {path.name for path in self.store.held_files if path.parent == self.folder}
        found = json_files(self.folder)
        for file in known.keys() - found.keys() - held:
            self.store.cache(partial(self.forget, file=file))
        changed = [each for each in found.items() - known.items() if each[0] not in held]
        if self.store.read(notes.gap):  # a game is counted before any that was copied from it
            return sorted(changed)
        return sorted(changed, reverse=True)  # the latest begun, so that Continue is soon right

    def forget(self, sql: Transaction, file: str) -> None:
        queries.remove(sql, file, is_example=self.is_example)


class SaveSource(_IndexedSource):
    """The player's own saves."""

    def __init__(self, saves: SaveFolder) -> None:
        super().__init__(saves.store, saves.path, _read_last_state)
        self._saves = saves

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: SavedGame) -> None:
        self._saves.take_in(sql, file, stamp, contents)


class ExampleSource(_IndexedSource):
    """The example games, which belong to the program and are never set aside."""

    is_example = True

    def __init__(self, store: Store) -> None:
        super().__init__(store, EXAMPLES, _read_last_state)

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: SavedGame) -> None:
        queries.put(sql, file, stamp, replace(summary_of(contents), kind=SaveKind.EXAMPLE))

    def report(self, file: str, error: FileError) -> None:
        self.store.notices.note_left(self.folder / file, error)


class OldRecordSource(Source[GameRecord]):
    """The first release's statistics, a file for each game, which are left where they are."""

    def __init__(self, store: Store) -> None:
        super().__init__(store, store.folder / "statistics", read_record)

    def to_read(self) -> list[tuple[str, Stamp]]:
        if not (found := json_files(self.folder)):
            return []
        known = self.store.read(notes.imported)
        return sorted(each for each in found.items() if known.get(_name(each[0])) != each[1].size)

    def keep(self, sql: Transaction, file: str, stamp: Stamp, contents: GameRecord) -> None:
        results.count_old_record(sql, Path(file).stem, contents, stamp.modified / 1e9)
        notes.set_imported(sql, _name(file), stamp.size)
        if notes.gap(sql) is notes.Gap.NEW:  # these files say what counted, and the saves don't
            notes.set_gap(sql, None)


def _name(file: str) -> str:
    return f"statistics/{file}"


def _read_last_state(document: object) -> SavedGame:
    """Read a save without the states before its last, which would be slow to send back."""
    saved = read_save(document)
    return replace(saved, history=saved.history[-1:])
