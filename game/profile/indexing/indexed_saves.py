"""The saves with their index: a change goes to the file first, and lists come from the index."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from game.saves import queries as save_index
from game.saves import summary as save_folder
from game.saves.summary import SaveFolder, SaveKind, SaveSummary, summary_of
from game.storage.backed_up_file import BackedUpFile
from game.storage.database import chores
from game.storage.database.chores import Chore
from game.storage.database.database import Care, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame
from game.storage.json_files import stamp_of
from game.storage.notices import Notices

T = TypeVar("T")


class IndexedSaves:
    """The folder of saves and the examples. Only trouble with a save itself is a `FileError`."""

    def __init__(
        self, folder: SaveFolder, examples: SaveFolder, database: Database, notices: Notices
    ) -> None:
        self.folder, self.examples = folder, examples
        self._database, self._notices = database, notices

    def count(self, kind: SaveKind) -> int:
        return self._read(partial(save_index.count, kind=kind), 0)

    def page(
        self, kind: SaveKind, first: int, length: int
    ) -> list[tuple[BackedUpFile, SaveSummary]]:
        """Part of one list, the most recently played first."""
        is_example = kind is SaveKind.EXAMPLE
        folder = self.examples if is_example else self.folder
        rows: list[tuple[str, SaveSummary | None]]
        rows = self._read(lambda sql: save_index.page(sql, kind, first, length), [])
        unknown = [name for name, summary in rows if summary is None]
        removals = (
            partial(save_index.remove, file=name, is_example=is_example) for name in unknown
        )
        if unknown and all(map(self._amend, removals)):  # the next scan reads their files again
            return self.page(kind, first, length)
        return [(folder.file(name), summary) for name, summary in rows if summary]

    def find(self, name: str) -> SaveSummary | None:
        return self._read(partial(save_index.summary_of_file, file=name), None)

    def store(self, file: BackedUpFile, saved: SavedGame) -> None:
        summary = summary_of(save_folder.store(file, saved))
        if stamp := stamp_of(file.path):
            if saved.uncounted:  # so that the next scan reads the file, and counts its hands
                stamp = stamp._replace(size=0)
            self._amend(
                lambda sql: save_index.put(sql, file.path.name, stamp, summary), Care.AT_ONCE
            )

    def rename(self, file: BackedUpFile, title: str) -> None:
        save_folder.rename(file, title)
        self._amend(lambda sql: save_index.retitle(sql, file.path.name, title))

    def delete(self, file: BackedUpFile) -> None:
        file.delete()
        self.forget(file)
        self._amend(partial(chores.add, chore=Chore.BACK_UP))

    def forget(self, file: BackedUpFile) -> None:
        """Take a save off the lists, until a scan finds that it opens."""
        self._amend(partial(save_index.remove, file=file.path.name))

    def _read(self, query: Callable[[Transaction], T], otherwise: T) -> T:
        try:
            return self._database.read(query)
        except FileError as error:
            self._notices.note_left(self._database.path, error)
            self._notices.report_left()
            return otherwise

    def _amend(self, change: Callable[[Transaction], None], care: Care = Care.PATIENT) -> bool:
        """A change that fails needs no notice, since the next scan makes it good."""
        with suppress(FileError):
            self._database.write(change, care)
            return True
        return False
