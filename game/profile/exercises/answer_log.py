"""Reading and writing people's answers, on the disk's thread."""

from functools import partial

from game.puzzles import queries as answers
from game.puzzles.queries import Answer
from game.storage.database.database import Care, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.notices import Notices


class AnswerLog:
    """An answer that can't be written counts for this run, and is tried again with the next."""

    def __init__(self, database: Database, notices: Notices) -> None:
        self._database, self._notices = database, notices
        self._unwritten: list[tuple[str, Answer]] = []

    def add(self, name: str, answer: Answer) -> None:
        self._unwritten.append((name, answer))
        with self._notices.saving(self._database.path):
            self._database.write(self._add_unwritten, Care.DURABLE | Care.PATIENT)
            self._unwritten.clear()

    def of_person(self, name: str) -> list[Answer]:
        unwritten = [answer for whose, answer in self._unwritten if whose == name]
        try:
            return self._database.read(partial(answers.of_person, name=name)) + unwritten
        except FileError as error:
            self._notices.note_left(self._database.path, error)
            self._notices.report_left()
            return unwritten

    def _add_unwritten(self, sql: Transaction) -> None:
        for name, answer in self._unwritten:
            answers.add(sql, name, answer)
