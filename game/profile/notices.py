"""What the player should be told about their files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.lesson_progress import LessonProgress
from game.storage.formats.save import SavedGame
from game.storage.formats.settings import Settings
from game.storage.formats.statistics import GameRecord
from game.text.translator import Translator

_Reader = Callable[[object], object]
_NAMES: dict[type, str] = {
    Settings: "notice.settings",
    LessonProgress: "notice.lessons",
    GameRecord: "notice.statistics",
}


class Offer(NamedTuple):
    """Of the last good copy of a damaged file."""

    accept: Callable[[], None]
    decline: Callable[[], None]


class Notice(NamedTuple):
    text: str
    offer: Offer | None = None


class Notices:
    def __init__(self, words: Callable[[], Translator]) -> None:
        self.waiting: list[Notice] = []  # whoever shows one removes it
        self._words = words
        self._told: set[object] = set()

    def tell(self, key: str, error: FileError, *, again: bool = False, **args: object) -> None:
        """Trouble that lasts is told once. The answer to something asked for is told `again`."""
        if again or (key, *args.values()) not in self._told:
            self._told.add((key, *args.values()))
            self.waiting.append(Notice(self._text(key, error, **args)))

    def say(self, key: str) -> None:
        self.waiting.append(Notice(self._words()(key)))

    @contextmanager
    def on_trouble(self, key: str, *, again: bool = False, **args: object) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.tell(key, error, again=again, **args)

    def set_aside(
        self,
        file: BackedUpFile,
        error: FileError,
        reader: _Reader,
        restored: Callable[[], None] = lambda: None,
    ) -> bool:
        """Move a damaged file to safety, and offer its spare. False if it is still there."""
        try:
            kept_as = file.set_aside()
        except FileError:
            self.tell("notice.left", error, file=file.path)
            return False

        args = {"cause": self._words().trouble(error), "file": kept_as}
        if not self._offer("notice.restore", file, reader, restored, **args):
            self.waiting.append(Notice(self._text("notice.set_aside", error, file=kept_as)))
        return True

    def offer_again(
        self, file: BackedUpFile, reader: _Reader, restored: Callable[[], None] = lambda: None
    ) -> None:
        """For a file that was set aside, in case the program ended before there was an answer."""
        self._offer("notice.restore_still", file, reader, restored)

    def _offer(
        self,
        key: str,
        file: BackedUpFile,
        reader: _Reader,
        restored: Callable[[], None],
        /,
        **args: object,
    ) -> bool:
        def accept() -> None:
            with self.on_trouble("notice.not_done", again=True):
                file.restore()
                restored()

        def decline() -> None:
            with self.on_trouble("notice.not_done", again=True):
                file.decline_spare()

        if (spare := file.read_spare(reader)) is not None:
            text = self._words()(key, what=self._name_of(spare), **args)
            self.waiting.append(Notice(text, Offer(accept, decline)))
        return spare is not None

    def _name_of(self, kept: object) -> str:
        words = self._words()
        if not isinstance(kept, SavedGame):
            return words(_NAMES[type(kept)])
        game, hand = words(f"game.{kept.setup.rules.game}"), len(kept.match.hands) or 1
        when = [words("saves.when", date=kept.date)] if kept.date else []
        facts = (words("menu.standing", game=game, hand=hand), *when)
        return words("notice.a_game", game="; ".join(facts))

    def _text(self, key: str, error: FileError, **args: object) -> str:
        words = self._words()
        return words(key, cause=words.trouble(error), **args)
