"""Each person's answers to puzzles and drills, in the order in which they were given."""

from collections.abc import Iterable
from datetime import date
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.people.queries import IS_THEIRS, enrol
from game.people.roster import Person
from game.storage.database.transaction import Transaction


class Exercise(StrEnum):
    """What was answered."""

    PUZZLE = auto()
    MISTAKE = auto()  # one of the person's own, come back as a puzzle
    DRILL = auto()


class ExerciseTry(NamedTuple):
    """The first try at an exercise, on one of the times that it was shown."""

    exercise: str
    game: str
    item: str  # the puzzle's id; for a drill, nothing
    theme: str
    difficulty: int | None
    right: bool
    day: date


_COLUMNS = "number, exercise, game, item, theme, difficulty, is_right, day"
_THEIRS = f"{IS_THEIRS} AND exercise = ? AND game = ?"
_LATEST = f"SELECT {_COLUMNS} FROM answers WHERE {_THEIRS} ORDER BY number DESC LIMIT ?"
_FIRSTS = f"SELECT {_COLUMNS} FROM answers INDEXED BY first_answers WHERE is_first AND {_THEIRS}"


def add(sql: Transaction, person: Person, answer: ExerciseTry) -> None:
    enrol(sql, person.id, person.name)
    sql.run(
        "INSERT INTO answers VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, NOT EXISTS ("
        " SELECT 1 FROM answers WHERE is_first AND person = ?1 AND exercise = ?2"
        " AND game = ?3 AND item = ?4))",
        *(person.id, *answer[:-1], answer.day.isoformat()),
    )


def count(sql: Transaction, person: str, exercise: Exercise, game: str) -> int:
    return int(sql.value(f"SELECT count(*) FROM answers WHERE {_THEIRS}", person, exercise, game))


def latest(
    sql: Transaction, person: str, exercise: Exercise, game: str, most: int
) -> list[ExerciseTry]:
    """Return a person's latest answers of one kind, the earliest of them first."""
    return _in_order(sql.rows(_LATEST, person, exercise, game, most))


def first_and_latest(
    sql: Transaction, person: str, exercise: Exercise, game: str, most: int
) -> list[ExerciseTry]:
    """Return a person's first answer to each item, and their latest answers, in order."""
    whose = (person, exercise, game)
    return _in_order({*sql.rows(_FIRSTS, *whose), *sql.rows(_LATEST, *whose, most)})


def _in_order(rows: Iterable[tuple[Any, ...]]) -> list[ExerciseTry]:
    return [
        ExerciseTry(exercise, game, item, theme, difficulty, bool(right), date.fromisoformat(day))
        for _, exercise, game, item, theme, difficulty, right, day in sorted(rows)
    ]
