"""Recovering from a damaged file: setting it aside, and offering its last good copy."""

import os
from collections.abc import Callable
from dataclasses import dataclass

from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.old_record import GameRecord
from game.storage.formats.save import SavedGame
from game.storage.later_releases import is_damaged
from game.storage.notices import Notice, Notices, Offer


@dataclass(frozen=True, slots=True)
class Recovery:
    """What can be done about one file that won't load. `on_restore` is called once it is back."""

    file: BackedUpFile
    reader: Callable[[object], object]
    on_restore: Callable[[], None] = lambda: None

    @property
    def notices(self) -> Notices:
        return self.file.store.notices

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
        """Offer the spare of a file that was set aside, in case there was no answer before."""
        self._offer_spare("notice.restore_still")

    def _offer_spare(self, key: str, **blanks: object) -> bool:
        """Offer the spare copy, and return whether there is a good one."""
        if (spare := self.file.read_spare(self.reader)) is None:
            return False
        offer = Offer(self._restore, self.file.decline_spare)
        self._note(key, offer, what=self._describe(spare), **blanks)
        return True

    def _note(self, key: str, offer: Offer | None, **blanks: object) -> None:
        text = self.notices.words()(key, **blanks)
        self.notices.note_damaged(self.file.path, Notice(text, offer))

    def _restore(self) -> None:
        self.file.restore()
        self.on_restore()

    def _describe(self, contents: object) -> str:
        words = self.notices.words()
        if not isinstance(contents, SavedGame):
            return words(
                "notice.statistics" if isinstance(contents, GameRecord) else "notice.settings"
            )
        game, hand = words(f"game.{contents.setup.rules.game}"), len(contents.match.hands) or 1
        facts = [words("menu.standing", game=game, hand=hand)]
        if contents.date:
            facts.append(words("saves.when", date=contents.date))
        return words("notice.a_game", game="; ".join(facts))
