"""Progress through the lessons in the database."""

from typing import NamedTuple

from game.storage.database.transaction import Transaction


class LessonProgress(NamedTuple):
    """Who has finished which lessons, and the games whose guided hand has been offered here."""

    done: frozenset[tuple[str, str]] = frozenset()  # a person's id, and a lesson's name
    offered: frozenset[str] = frozenset()


def read_progress(sql: Transaction) -> LessonProgress:
    offered = frozenset(game for (game,) in sql.rows("SELECT game FROM guided_hands_offered"))
    return LessonProgress(frozenset(sql.rows("SELECT person, lesson FROM lessons")), offered)


def add_progress(sql: Transaction, progress: LessonProgress) -> None:
    for row in progress.done:
        sql.run("INSERT OR IGNORE INTO lessons VALUES (?, ?)", *row)
    for game in progress.offered:
        sql.run("INSERT OR IGNORE INTO guided_hands_offered VALUES (?)", game)
