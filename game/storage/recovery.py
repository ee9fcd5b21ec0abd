"""Recovering from a damaged file: setting it aside, and offering its last good copy."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.lesson_progress import LessonProgress
from game.storage.formats.night import Night
from game.storage.formats.save import SavedGame
from game.storage.formats.settings import Settings
from game.storage.formats.statistics import GameRecord
from game.storage.later_releases import is_damaged
from game.storage.notices import Notice, Notices, Offer

_DESCRIPTIONS: dict[type, str] = {
    Night: "notice.night",
    Settings: "notice.settings",
    LessonProgress: "notice.lessons",
    GameRecord: "notice.statistics",
}


@dataclass(frozen=True, slots=True)
class Recovery:
    """What can be done about one file that won't load. `on_restore` is called once it is back."""

    file: BackedUpFile
    reader: Callable[[object], object]
    notices: Notices
    on_restore: Callable[[], None] = lambda: None

    def handle(self, error: FileError) -> bool:
        """Set a damaged file aside and offer its spare copy, or leave one that may be sound.

        Returns whether the file's name is now free.
        """
        if error.is_absence or (is_damaged(error) and self._set_aside(error)):
            return True
        self.notices.note_left(self.file.path, error)
        return False

    def _set_aside(self, error: FileError) -> bool:
        try:
            kept_as = self.file.set_aside()
        except FileError:
            return not os.path.lexists(self.file.path)  # another window may have moved it first
        cause = self.notices.words().file_error(error)
        if not self._offer_spare("notice.restore", cause=cause, file=kept_as):
            self._note("notice.set_aside", None, cause=cause, file=kept_as)
        return True

    def offer_again(self) -> None:
        """For a file that was set aside, in case the program ended before there was an answer."""
        self._offer_spare("notice.restore_still")

    def _offer_spare(self, key: str, **blanks: object) -> bool:
        """False if there is no good copy to offer."""
        if (spare := self.file.read_spare(self.reader)) is None:
            return False
        offer = Offer(self._restore, self._decline)
        self._note(key, offer, what=self._describe(spare), **blanks)
        return True

    def _note(self, key: str, offer: Offer | None, **blanks: object) -> None:
        text = self.notices.words()(key, **blanks)
        self.notices.note_damaged(self.file.path, Notice(text, offer))

    def _restore(self) -> None:
        with self.notices.reporting("notice.not_done"):
            self.file.restore()
            self.on_restore()

    def _decline(self) -> None:
        with self.notices.reporting("notice.not_done"):
            self.file.decline_spare()

    def _describe(self, contents: object) -> str:
        words = self.notices.words()
        if not isinstance(contents, SavedGame):
            return words(_DESCRIPTIONS[type(contents)])
        game, hand = words(f"game.{contents.setup.rules.game}"), len(contents.match.hands) or 1
        facts = [words("menu.standing", game=game, hand=hand)]
        if contents.date:
            facts.append(words("saves.when", date=contents.date))
        return words("notice.a_game", game="; ".join(facts))
