"""Each person's answers to puzzles and drills, in the order in which they were given."""

from datetime import date
from enum import StrEnum, auto
from typing import NamedTuple

from game.people import queries as roster
from game.storage.database.transaction import Transaction


class Exercise(StrEnum):
    """What was answered."""

    PUZZLE = auto()
    MISTAKE = auto()  # one of the person's own, come back as a puzzle
    DRILL = auto()


class Answer(NamedTuple):
    """The first try at an exercise, on one of the times that it was shown."""

    exercise: str
    game: str
    item: str  # the puzzle's id; for a drill, nothing
    theme: str
    difficulty: int | None
    right: bool
    day: date


def add(sql: Transaction, name: str, answer: Answer) -> None:
    sql.run(
        "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        *(roster.present_key(sql, name), *answer[:-1], answer.day.isoformat()),
    )


def of_person(sql: Transaction, name: str) -> list[Answer]:
    rows = sql.rows(
        "SELECT exercise, game, item, theme, difficulty, is_right, day FROM answers"
        " WHERE person = ? ORDER BY number",
        roster.present_key(sql, name),
    )
    return [
        Answer(exercise, game, item, theme, difficulty, bool(right), date.fromisoformat(day))
        for exercise, game, item, theme, difficulty, right, day in rows
    ]
