"""What the player should be told about their files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.storage.faults import FileError
from game.text.words import Words


class Notices:
    def __init__(self, words: Callable[[], Words]) -> None:
        self.waiting: list[str] = []  # whoever shows one removes it
        self._words = words
        self._told: set[str] = set()

    def tell(self, key: str, error: FileError, *, again: bool = False, **args: object) -> None:
        """Trouble that lasts is told once. The answer to something asked for is told `again`."""
        words = self._words()
        notice = words(key, cause=words.trouble(error), **args)
        if again or notice not in self._told:
            self._told.add(notice)
            self.waiting.append(notice)

    @contextmanager
    def on_trouble(self, key: str, *, again: bool = False, **args: object) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.tell(key, error, again=again, **args)
