"""Writing a game to disk at every change."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from game.engine.events import Events, HandEnded
from game.profile.indexing.indexed_saves import IndexedSaves
from game.profile.results.game_record import report_of_last_hand
from game.profile.statistics import Statistics
from game.saves.summary import origin_of
from game.storage.backed_up_file import BackedUpFile
from game.storage.disk_thread import DiskThread
from game.storage.formats.save import SavedGame, write_save
from game.storage.json_files import as_json, write_bytes
from game.storage.notices import Notices


class Autosave:
    """Keeps one game's file and its statistics up to date, on the disk's thread."""

    def __init__(
        self,
        saved: SavedGame,
        file: BackedUpFile,
        saves: IndexedSaves,
        statistics: Statistics,
        notices: Notices,
        disk: DiskThread,
    ) -> None:
        self._saves, self._statistics, self._notices, self._disk = saves, statistics, notices, disk
        self._latest, self._file, self._title = saved, file, saved.title
        self.working = True  # whether the last write succeeded
        self.copied = False  # whether a copy holds the game as it now stands

    def keep(self, saved: SavedGame, events: Events, then: Callable[[], None]) -> None:
        """The session's `Keeper`."""
        self._disk.run(partial(self._count_and_write, saved, events), lambda _: then())

    def save_copy(self, title: str) -> None:
        """Write the game as it stands to a file of its own, which is never played over."""
        self._disk.ask(partial(self._write_copy, title))

    # On the disk's thread

    def game_id(self) -> str:
        return self._file.path.stem

    def retry(self) -> None:
        """There may be room on the disk by now."""
        self._statistics.catch_up()
        if not (self.working or self.copied):
            self._write()

    def write_to(self, path: Path) -> None:
        """Write the game as a save outside the data folder. Raises `FileError`."""
        write_bytes(path, as_json(write_save(replace(self._to_write, date=datetime.now()))))

    @property
    def _to_write(self) -> SavedGame:
        uncounted = self._statistics.uncounted_of(origin_of(self._latest))
        return replace(self._latest, title=self._title, uncounted=uncounted)

    def _count_and_write(self, saved: SavedGame, events: Events) -> None:
        # In this order, because after a kill a hand that is counted and not saved just ends again.
        self._latest = saved
        if saved.setup.humans and any(isinstance(event, HandEnded) for event in events):
            self._statistics.count(report_of_last_hand(saved, self._claim_file().path.stem))
        else:
            self._statistics.catch_up()
        self._write()

    def _write(self) -> None:
        written = False
        try:
            with self._notices.saving(self._saves):
                self._saves.store(self._claim_file(), self._to_write)
                written = True
        finally:
            self.working, self.copied = written, False

    def _write_copy(self, title: str) -> None:
        self.copied = False
        with self._notices.reporting("notice.not_done"):
            copy = replace(self._to_write, title=title, copy=True)
            self._saves.store(self._saves.folder.new_file(), copy)
            self.copied = True

    def _claim_file(self) -> BackedUpFile:
        """The file to write: a new one if another window has played on in the old, so both last.

        If that window has only renamed the game, it keeps its file and takes the name.
        """
        if self._file.changed_elsewhere:
            if renamed := self._file.adopt_change_of("title"):
                self._title = str(renamed.get("title") or "")
            else:
                self._file = self._saves.folder.new_file()
                self._notices.add("notice.parted")
        return self._file
