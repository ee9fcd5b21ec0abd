"""Messages for the player about their files, queued until a screen shows them."""

import logging
from collections.abc import Callable
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from game.storage.errors import FileError
from game.text.translator import Translator

log = logging.getLogger(__name__)


class Offer(NamedTuple):
    """The two answers to the offer of a damaged file's last good copy. Both use the disk."""

    accept: Callable[[], None]
    decline: Callable[[], None]


class Notice(NamedTuple):
    """One message, which may be a question."""

    text: str
    offer: Offer | None = None


class Notices:
    """The queue of messages. Any thread may add one, and whoever shows it removes it."""

    def __init__(self, words: Callable[[], Translator], log_file: Path) -> None:
        self.waiting: list[Notice] = []
        self.words, self._log_file = words, log_file
        self._lock = Lock()
        self._left: set[Path] = set()
        self._untold: list[tuple[Path, FileError]] = []
        self._damaged: dict[Path, list[Notice]] = {}  # not yet told, by folder
        self._bugs: set[str] = set()

    def say(self, text: str, offer: Offer | None = None) -> None:
        self.waiting.append(Notice(text, offer))

    def add(self, key: str, offer: Offer | None = None, /, **blanks: object) -> None:
        self.say(self.words()(key, **blanks), offer)

    def report(self, key: str, error: FileError, **blanks: object) -> None:
        self.add(key, cause=self.words().file_error(error), **blanks)

    def report_failure(self, error: Exception) -> None:
        """Say why some work on the disk wasn't done. A bug is logged, and told only once."""
        if isinstance(error, FileError):
            self.report("notice.not_done", error)
        elif repr(error) not in self._bugs:
            self._bugs.add(repr(error))
            log.error("some work on the data folder failed", exc_info=error)
            self.add("notice.failed", file=self._log_file)

    def note_left(self, path: Path, error: FileError) -> None:
        """Note a file that won't open and is left as it is, for `report_left` to tell once."""
        with self._lock:
            if path not in self._left:
                self._left.add(path)
                self._untold.append((path, error))

    def note_damaged(self, path: Path, notice: Notice) -> None:
        """Note a file that has been set aside, with what to say if it is the only one."""
        with self._lock:
            self._damaged.setdefault(path.parent, []).append(notice)

    def _report_damaged(self) -> None:
        """Give one notice for each folder's damaged files, with one offer of their copies."""
        with self._lock:
            damaged, self._damaged = self._damaged, {}
        for folder, notices in damaged.items():
            count, offers = len(notices), [offer for _, offer in notices if offer]
            if count == 1:
                self.waiting.append(notices[0])
            elif offers:
                offer, copies = _all_of(offers), len(offers)
                self.add("notice.restore_many", offer, count=count, copies=copies, file=folder)
            else:
                self.add("notice.set_aside_many", count=count, file=folder)

    def report_left(self) -> None:
        """Give one notice for all the files noted since the last, after any for damaged ones."""
        self._report_damaged()
        with self._lock:
            untold, self._untold = self._untold, []
        if untold:
            path, error = untold[0]
            key = "notice.left_many" if len(untold) > 1 else "notice.left"
            self.report(key, error, file=path, count=len(untold))


def _all_of(offers: list[Offer]) -> Offer:
    def accept() -> None:
        for offer in offers:
            offer.accept()

    def decline() -> None:
        for offer in offers:
            offer.decline()

    return Offer(accept, decline)
