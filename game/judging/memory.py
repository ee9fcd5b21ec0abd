"""The judge's answers, kept in the database."""

from collections.abc import Callable
from functools import partial

from game.judging import queries
from game.judging.judge import Stored
from game.judging.questions import Judged, Worths
from game.judging.stored_form import key_of, read_answer, write_answer
from game.storage.store import Store


class DatabaseMemory:
    """A `Memory` whose answers are never held through an outage, as they can be found again."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def recall(self, question: Stored, then: Callable[[Judged | Worths | None], None]) -> None:
        self._store.disk.run(partial(self.read, question), then, failed=partial(then, None))

    def keep(self, question: Stored, answer: Judged | Worths) -> None:
        self._store.disk.run(partial(self._write, question, answer))

    # On the disk's thread

    def read(self, question: Stored) -> Judged | Worths | None:
        text = self._store.read(partial(queries.answer, key=key_of(question)))
        return read_answer(question, text) if text else None

    def _write(self, question: Stored, answer: Judged | Worths) -> None:
        key, text = key_of(question), write_answer(answer)
        self._store.cache(partial(queries.put_answer, key=key, text=text))
