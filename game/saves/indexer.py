"""Deciding when the data folder is scanned, and doing it behind the window."""

import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from game.profile.indexing.indexed_saves import IndexedSaves
from game.profile.indexing.scan import BATCH, Scan, ScanProgress
from game.profile.indexing.sources import (
    ExampleSource,
    OldRecordSource,
    RecountSource,
    SaveSource,
    Source,
)
from game.saves.summary import SaveFolder
from game.storage.backed_up_file import set_aside_files
from game.storage.database import chores
from game.storage.database.chores import Chore
from game.storage.database.database import Database
from game.storage.errors import FileError
from game.storage.formats.save import read_save
from game.storage.formats.statistics import read_record
from game.storage.json_files import remove_temporary_files, stamp_of
from game.storage.notices import Notices
from game.storage.recovery import Recovery

log = logging.getLogger(__name__)


class Indexer:
    """Does everything that takes longer the more games there are, in a thread or else at once."""

    def __init__(
        self,
        saves: IndexedSaves,
        old_records: SaveFolder,
        database: Database,
        notices: Notices,
        *,
        in_background: bool,
    ) -> None:
        self.progress: ScanProgress | None = None  # only of a scan that is long enough to show
        self.changes = 0  # it goes up whenever the lists, the statistics or `progress` may differ
        self._saves, self._old_records = saves, old_records
        self._database, self._notices, self._in_background = database, notices, in_background
        self._scan = Scan(database, notices, in_background=in_background)
        self._thread: Thread | None = None
        self._closing = Event()
        self._scanned: object = None  # the `_signs_of_change` when the last scan began
        self._is_first_scan = True

    @property
    def busy(self) -> bool:
        return self._thread is not None and self._thread.is_alive()

    def refresh(self) -> None:
        """Scan as soon as possible. Only this finds a file that was changed in its place."""
        self._scanned = None
        self.poll()

    def poll(self) -> None:
        """Scan if a file has come or gone. A menu has the disk's thread call it on every frame."""
        if self.busy or self._closing.is_set() or self._signs_of_change() == self._scanned:
            return
        self._scanned = self._signs_of_change()
        if self._in_background:
            self._thread = Thread(target=self._run_in_thread, name="indexer", daemon=True)
            self._thread.start()
        else:
            self._run()

    def close(self) -> None:
        """Stop after the present batch."""
        self._closing.set()
        if self._thread:
            self._thread.join()

    def _signs_of_change(self) -> object:
        folders = (self._saves.folder, self._old_records)
        return self._database.replacements, [stamp_of(folder.path) for folder in folders]

    def _run_in_thread(self) -> None:
        try:
            self._run()
        except Exception:
            log.exception("the saves could not be indexed")

    def _run(self) -> None:
        try:
            if self._is_first_scan:
                self._offer_spares()
            self._catch_up()
        except FileError as error:
            self._notices.note_left(self._database.path, error)
        finally:
            self._show(None)
        self._notices.report_left()
        if not self._closing.is_set():
            self._tidy()

    def _tidy(self) -> None:
        with suppress(FileError):  # it is tried again after every scan
            self._database.back_up_if_due()
        if self._is_first_scan:
            remove_temporary_files(self._database.path.parent)
        self._is_first_scan = False

    def _catch_up(self) -> None:
        saves, database = self._saves, self._database
        sources: list[Source[Any]] = [
            ExampleSource(saves.examples),
            OldRecordSource(self._old_records),
            SaveSource(saves.folder),
        ]
        replacements = database.replacements
        if not self._read(sources) or replacements != database.replacements:
            return  # a database that has been replaced on the way gets a scan of its own
        if database.read(partial(chores.is_due, chore=Chore.RECOUNT)):
            if not self._read([RecountSource(saves.folder)]):
                return
            database.write(partial(chores.remove, chore=Chore.RECOUNT))

    def _read(self, sources: Sequence[Source[Any]]) -> bool:
        """False if it was stopped."""
        for progress in self._scan.steps(sources):
            if progress.total > BATCH:
                self._show(progress)
            if self._closing.is_set():
                return False
        return True

    def _show(self, progress: ScanProgress | None) -> None:
        self.progress = progress
        self.changes += 1

    def _offer_spares(self) -> None:
        """Offer again the copy of every file that was set aside and never replaced."""
        for folder, read in ((self._saves.folder, read_save), (self._old_records, read_record)):
            for path in sorted(set_aside_files(folder.path)):
                Recovery(folder.file(path.name), read, self._notices).offer_again()
