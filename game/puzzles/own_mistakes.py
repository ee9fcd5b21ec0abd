"""Which of a person's own mistakes come back as puzzles today."""

from collections.abc import Iterable, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.judging.queries import MistakeRow
from game.puzzles.queries import ExerciseTry
from game.puzzles.repetition import by_item, due_on

NEW_A_DAY = 10  # so that a long evening's mistakes don't all arrive at once


class MistakesDue(NamedTuple):
    """Where a person's mistakes at one game stand."""

    today: tuple[MistakeRow, ...]  # in the order to show them
    next_day: date | None  # on which any other is due
    learnt: int


def mistakes_due(
    mistakes: Iterable[MistakeRow], answers: Sequence[ExerciseTry], today: date
) -> MistakesDue:
    """Sort out what is due: those that are coming back, and then the costliest new ones."""
    history = by_item(answers)
    by_cost = sorted({each.key: each for each in mistakes}.values(), key=lambda each: -each.cost)
    new = [each for each in by_cost if each.key not in history]
    days = {each: due_on(history[each.key]) for each in by_cost if each.key in history}
    room = max(0, NEW_A_DAY - sum(tries[0].day >= today for tries in history.values()))
    returning = [each for each, day in days.items() if day and day <= today]
    later = [day for day in days.values() if day and day > today]
    if new[room:]:
        later.append(today + timedelta(1))
    learnt = sum(day is None for day in days.values())
    return MistakesDue((*returning, *new[:room]), min(later, default=None), learnt)
