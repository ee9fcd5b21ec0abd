"""Each game's lessons, with how far the player has got through them."""

from dataclasses import dataclass

from game.engine.variants import GAMES
from game.lessons.lessons import Lesson, lessons_of
from game.storage.formats.lesson_progress import LessonProgress


@dataclass(frozen=True, slots=True)
class CourseProgress:
    """The lessons of one game, in order, and those of them that are finished."""

    game: str
    lessons: tuple[Lesson, ...]
    finished: tuple[Lesson, ...]

    @property
    def upcoming(self) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson not in self.finished), None)


def courses(progress: LessonProgress) -> list[CourseProgress]:
    """One for each game that has lessons."""
    return [
        CourseProgress(game, lessons, tuple(each for each in lessons if each.name in progress.done))
        for game in GAMES
        if (lessons := lessons_of(game))
    ]
