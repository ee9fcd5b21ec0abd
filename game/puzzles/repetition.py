"""When something that a person got wrong comes back."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime, timedelta

from game.puzzles.queries import ExerciseTry

# The days until it comes back, by how many times running it has been got right. After the last of
# these, one more right answer ends it.
INTERVALS = (1, 3, 7)
_MORNING = timedelta(hours=6)


def day_for_repeats(now: datetime) -> date:
    """Return the latest day whose repeats are due. They come in the morning, after a night."""
    return (now - _MORNING).date()


def by_item(answers: Iterable[ExerciseTry]) -> defaultdict[str, list[ExerciseTry]]:
    found = defaultdict(list)
    for answer in answers:
        found[answer.item].append(answer)
    return found


def due_on(answers: Sequence[ExerciseTry]) -> date | None:
    """Return the day on which a mistake with these answers comes back, or None if it is learnt.

    One with no answers is due at once. A right answer before it was due counts for nothing.
    """
    due, running = date.min, 0
    for answer in answers:
        if answer.right and answer.day < due:
            continue
        running = running + 1 if answer.right else 0
        if running == len(INTERVALS):
            return None
        due = answer.day + timedelta(INTERVALS[running])
    return due
