"""The judge's answers, kept in the database."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from game.judging import queries as judged
from game.judging.judge import Stored
from game.judging.questions import COACH_VERSION, Judged, Worths
from game.judging.stored_form import key_of, read_answer, write_answer
from game.storage.database.database import Care, Database
from game.storage.disk_thread import DiskThread
from game.storage.errors import FileError


class DatabaseMemory:
    """A `Memory`. Trouble with the database needs no notice, since an answer can be found again."""

    def __init__(self, database: Database, disk: DiskThread) -> None:
        self._database, self._disk = database, disk

    def recall(self, question: Stored, then: Callable[[Judged | Worths | None], None]) -> None:
        self._disk.run(partial(self.read, question), then)

    def keep(self, question: Stored, answer: Judged | Worths) -> None:
        self._disk.run(partial(self._write, question, answer))

    # On the disk's thread

    def read(self, question: Stored) -> Judged | Worths | None:
        with suppress(FileError):
            if text := self._database.read(partial(judged.answer, key=key_of(question))):
                return read_answer(question, text)
        return None

    def _write(self, question: Stored, answer: Judged | Worths) -> None:
        key, text = key_of(question), write_answer(answer)
        put = partial(judged.put_answer, key=key, coach=COACH_VERSION, text=text)
        with suppress(FileError):
            self._database.write(put, Care.AT_ONCE)  # the next move's save may be behind it
