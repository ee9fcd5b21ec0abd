"""The format of lessons.json, which holds the player's progress through the lessons."""

from dataclasses import dataclass
from typing import Any

from game.storage import validation

FORMAT = "doble-nueve-lessons"
VERSION = 1


@dataclass(frozen=True, slots=True)
class LessonProgress:
    """The lessons that are finished, and the games whose guided hand has been offered."""

    done: frozenset[str] = frozenset()
    offered: frozenset[str] = frozenset()


def write_progress(progress: LessonProgress) -> dict[str, Any]:
    done, offered = sorted(progress.done), sorted(progress.offered)
    return {"format": FORMAT, "version": VERSION, "done": done, "offered": offered}


def read_progress(document: object) -> LessonProgress:
    stored = validation.versioned(document, FORMAT, VERSION)
    return LessonProgress(
        *(frozenset(validation.listed(stored, key, str)) for key in ("done", "offered"))
    )
