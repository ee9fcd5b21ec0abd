"""Messages for the player about their files, queued until a screen shows them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from game.storage.errors import FileError
from game.text.translator import Translator


class Offer(NamedTuple):
    """The two answers to the offer of a damaged file's last good copy."""

    accept: Callable[[], None]
    decline: Callable[[], None]


class Notice(NamedTuple):
    """One message, which may be a question."""

    text: str
    offer: Offer | None = None


class Notices:
    """The queue of messages. Whoever shows one removes it from `waiting`."""

    def __init__(self, words: Callable[[], Translator]) -> None:
        self.waiting: list[Notice] = []
        self.words = words
        self._reported: set[object] = set()

    def add(self, key: str, offer: Offer | None = None, /, **blanks: object) -> None:
        self.waiting.append(Notice(self.words()(key, **blanks), offer))

    def report(self, key: str, error: FileError, *, again: bool = False, **blanks: object) -> None:
        """Trouble that lasts is reported once. Use `again` for something the player asked for."""
        if again or (key, *blanks.values()) not in self._reported:
            self._reported.add((key, *blanks.values()))
            self.add(key, cause=self.words().file_error(error), **blanks)

    @contextmanager
    def reporting(self, key: str, *, again: bool = False, **blanks: object) -> Iterator[None]:
        """Turns a `FileError` in the block into a report."""
        try:
            yield
        except FileError as error:
            self.report(key, error, again=again, **blanks)
