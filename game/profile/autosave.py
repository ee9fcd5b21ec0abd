"""Writing a game to disk after every change."""

from dataclasses import replace

from game.engine.events import Events
from game.play.session import Session
from game.profile.notices import Notices
from game.storage.backed_up_file import BackedUpFile
from game.storage.save_folder import SaveFolder, store


class Autosave:
    """A session's listener that keeps its file up to date."""

    def __init__(
        self, session: Session, file: BackedUpFile, folder: SaveFolder, notices: Notices
    ) -> None:
        self._session, self._file, self._folder, self._notices = session, file, folder, notices
        self.working = True  # whether the last write succeeded
        self.copied = False  # whether a copy holds the game as it now stands

    def __call__(self, _: Events) -> None:
        self.working = self.copied = False
        with self._notices.reporting("notice.not_saved"):
            store(self.claim_file(), self._session.saved)
            self.working = True

    def claim_file(self) -> BackedUpFile:
        """The file to write: a new one if another window has played on in the old, so both last."""
        if self._file.changed_elsewhere:
            self._file = self._folder.new_file()
            self._notices.add("notice.parted")
        return self._file

    def save_copy(self, title: str) -> None:
        """Write the game as it stands to a file of its own, which is never played over."""
        self.copied = False
        with self._notices.reporting("notice.not_done", again=True):
            store(self._folder.new_file(), replace(self._session.saved, title=title, copy=True))
            self.copied = True
