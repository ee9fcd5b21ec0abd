"""Which lessons have been finished, and for which games the guided hand has been offered."""

from dataclasses import dataclass
from typing import Any

from game.storage import validation

FORMAT = "doble-nueve-lessons"
VERSION = 1


@dataclass(frozen=True, slots=True)
class LessonProgress:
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
