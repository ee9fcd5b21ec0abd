"""Writing a game to disk after every change."""

from dataclasses import replace

from game.engine.events import Events
from game.play.session import Session
from game.profile.indexing.indexed_saves import IndexedSaves
from game.profile.notices import Notices
from game.storage.backed_up_file import BackedUpFile


class Autosave:
    """A session's listener that keeps its file up to date."""

    def __init__(
        self, session: Session, file: BackedUpFile, saves: IndexedSaves, notices: Notices
    ) -> None:
        self._session, self._file, self._saves, self._notices = session, file, saves, notices
        self._title = session.saved.title
        self.working = True  # whether the last write succeeded
        self.copied = False  # whether a copy holds the game as it now stands

    def __call__(self, _: Events) -> None:
        self.working = self.copied = False
        with self._notices.saving(self._saves):
            file = self.claim_file()
            self._saves.store(file, replace(self._session.saved, title=self._title))
            self.working = True

    def claim_file(self) -> BackedUpFile:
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

    def save_copy(self, title: str) -> None:
        """Write the game as it stands to a file of its own, which is never played over."""
        self.copied = False
        with self._notices.reporting("notice.not_done"):
            copy = replace(self._session.saved, title=title, copy=True)
            self._saves.store(self._saves.folder.new_file(), copy)
            self.copied = True
