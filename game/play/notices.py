"""What the player should be told about their files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.storage.faults import FileError
from game.storage.tracked import Tracked
from game.text.words import Words


class Notice(NamedTuple):
    text: str
    restore: Callable[[], None] | None = None  # on offer: puts the last good copy back


class Notices:
    def __init__(self, words: Callable[[], Words]) -> None:
        self.waiting: list[Notice] = []  # whoever shows one removes it
        self._words = words
        self._told: set[object] = set()

    def tell(self, key: str, error: FileError, *, again: bool = False, **args: object) -> None:
        """Trouble that lasts is told once. The answer to something asked for is told `again`."""
        if again or (key, *args.values()) not in self._told:
            self._told.add((key, *args.values()))
            self.waiting.append(Notice(self._text(key, error, **args)))

    @contextmanager
    def on_trouble(self, key: str, *, again: bool = False, **args: object) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.tell(key, error, again=again, **args)

    def set_aside(
        self,
        file: Tracked,
        error: FileError,
        reader: Callable[[object], object],
        restored: Callable[[], None] = lambda: None,
    ) -> bool:
        """Move a damaged file to safety, and offer its spare. False if it is still there."""
        try:
            kept_as = file.set_aside()
        except FileError:
            self.tell("notice.left", error, file=file.path)
            return False

        def restore() -> None:
            with self.on_trouble("notice.not_done", again=True):
                file.restore()
                restored()

        offered = file.spare_suits(reader)
        text = self._text("notice.restore" if offered else "notice.set_aside", error, file=kept_as)
        self.waiting.append(Notice(text, restore if offered else None))
        return True

    def _text(self, key: str, error: FileError, **args: object) -> str:
        words = self._words()
        return words(key, cause=words.trouble(error), **args)
