"""Messages for the player about their files, queued until a screen shows them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import NamedTuple

from game.storage.errors import FileError
from game.text.translator import Translator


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

    def __init__(self, words: Callable[[], Translator]) -> None:
        self.waiting: list[Notice] = []
        self.words = words
        self._lock = Lock()
        self._left: set[Path] = set()
        self._untold: list[tuple[Path, FileError]] = []
        self._damaged: dict[Path, list[Notice]] = {}  # not yet told, by folder
        self._first_to_fail: object = None  # the writer that the present outage was reported for
        self._written_since: set[object] = set()

    @property
    def in_outage(self) -> bool:
        """Whether the player has been told that nothing is being saved, and that still holds."""
        return self._first_to_fail is not None

    def add(self, key: str, offer: Offer | None = None, /, **blanks: object) -> None:
        self.waiting.append(Notice(self.words()(key, **blanks), offer))

    def report(self, key: str, error: FileError, **blanks: object) -> None:
        self.add(key, cause=self.words().file_error(error), **blanks)

    @contextmanager
    def reporting(self, key: str, **blanks: object) -> Iterator[None]:
        """Turns a `FileError` in the block into a report."""
        try:
            yield
        except FileError as error:
            self.report(key, error, **blanks)

    @contextmanager
    def saving(self, writer: object) -> Iterator[None]:
        """Reports a `FileError` in the block once for each outage, however many writers fail."""
        try:
            yield
        except FileError as error:
            if not self.in_outage or writer in self._written_since:
                self._first_to_fail, self._written_since = writer, set()
                self.report("notice.not_saved", error)
        else:
            self._written_since.add(writer)
            if writer == self._first_to_fail:
                self._first_to_fail = None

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

    def report_damaged(self) -> None:
        """One notice for each folder's damaged files, with one offer of all their good copies."""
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
        """One notice for all the files noted since the last, after any for damaged ones."""
        self.report_damaged()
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
