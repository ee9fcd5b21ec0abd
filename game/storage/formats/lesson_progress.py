"""The format of lessons.json, which holds the player's progress through the lessons."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.storage import validation

FORMAT = "doble-nueve-lessons"
VERSION = 1


@dataclass(frozen=True, slots=True)
class LessonProgress:
    """The lessons that are finished, and the games whose guided hand has been offered."""

    done: frozenset[str] = frozenset()
    offered: frozenset[str] = frozenset()
    stored: Mapping[str, Any] = field(default_factory=dict, compare=False)  # as it was read


def write_progress(progress: LessonProgress) -> dict[str, Any]:
    done, offered = sorted(progress.done), sorted(progress.offered)
    known = {"format": FORMAT, "version": VERSION, "done": done, "offered": offered}
    return {**progress.stored, **known}


def read_progress(document: object) -> LessonProgress:
    stored = validation.versioned(document, FORMAT, VERSION)
    done, offered = (frozenset(validation.listed(stored, key, str)) for key in ("done", "offered"))
    return LessonProgress(done, offered, stored)
