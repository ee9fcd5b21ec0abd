"""Writing a game to disk at every change."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.events import Events, HandEnded
from game.saves.save_folder import SaveFolder
from game.storage.backed_up_file import BackedUpFile
from game.storage.formats.save import SavedGame


class Autosave:
    """Keeps one game's file up to date, and the database behind it, on the disk's thread."""

    def __init__(self, saved: SavedGame, file: BackedUpFile, folder: SaveFolder) -> None:
        self._folder, self._disk = folder, folder.store.disk
        self._latest, self._file = saved, file
        self._title, self._counts_from = saved.title, saved.counts_from

    def keep(self, saved: SavedGame, events: Events, then: Callable[[], None]) -> None:
        """Write the game, as the session's `Keeper`.

        A move waits for its file alone. The end of a hand waits for the database too, since what
        follows it shows the record that it has changed.
        """
        if any(isinstance(event, HandEnded) for event in events):
            self._disk.run(partial(self._write_and_record, saved), lambda _: then(), then)
        else:
            self._disk.run(partial(self._write, saved), lambda _: then(), then)
            self._disk.run(self._record)

    def save_copy(self, title: str) -> None:
        """Write the game as it stands to a file of its own, which is never played over."""
        self._disk.ask(partial(self._write_copy, title))

    # On the disk's thread

    def _write_and_record(self, saved: SavedGame) -> None:
        self._write(saved)
        self._record()

    def _write(self, saved: SavedGame) -> None:
        self._claim_file()
        saved = replace(saved, title=self._title, counts_from=self._counts_from)
        self._latest = self._folder.write(self._file, saved)

    def _record(self) -> None:
        self._folder.record(self._file, self._latest)

    def _write_copy(self, title: str) -> None:
        file, copy = self._folder.new_file(), replace(self._latest, title=title, copy=True)
        self._folder.record(file, self._folder.write(file, copy))

    def _claim_file(self) -> None:
        """Move to a new file if another window has played on in the old one, so that both last.

        If that window has only renamed the game, it keeps its file and takes the name.
        """
        if not self._file.changed_elsewhere:
            return
        if renamed := self._file.adopt_change_of("title"):
            self._title = str(renamed.get("title") or "")
        else:
            self._file = self._folder.new_file()
            self._counts_from = len(self._latest.match.results) + 1
            self._folder.store.notices.add("notice.parted")
