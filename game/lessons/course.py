"""Each game's lessons, with how far each person has got through them."""

from dataclasses import dataclass
from functools import partial

from game.engine.variants import GAMES
from game.lessons.lesson_runner import LessonRunner
from game.lessons.lessons import Lesson, lessons_of
from game.lessons.queries import LessonProgress, add_progress, read_progress
from game.people.people import People
from game.people.roster import Person
from game.storage.store import Store
from game.storage.stored_value import DatabaseValue


@dataclass(frozen=True, slots=True)
class CourseProgress:
    """The lessons of one game, in order, and those of them that are finished."""

    game: str
    lessons: tuple[Lesson, ...]
    finished: tuple[Lesson, ...]

    @property
    def upcoming(self) -> Lesson | None:
        return next((lesson for lesson in self.lessons if lesson not in self.finished), None)


class Courses:
    """The lessons that each person has finished. Changes show at once."""

    def __init__(self, store: Store, people: People) -> None:
        self._progress = DatabaseValue(store, LessonProgress(), read_progress, add_progress)
        self._people = people

    def done_by(self, person: Person) -> set[str]:
        id_now = self._people.roster.id_now
        return {name for who, name in self._progress.value.done if id_now(who) == id_now(person.id)}

    def of(self, person: Person) -> list[CourseProgress]:
        """Return how far someone has got with each game that has lessons."""
        done = self.done_by(person)
        return [
            CourseProgress(game, lessons, tuple(each for each in lessons if each.name in done))
            for game in GAMES
            if (lessons := lessons_of(game))
        ]

    def start(self, lesson: Lesson, person: Person) -> LessonRunner:
        """Begin a lesson, which is noted as done when its last step is reached."""
        return LessonRunner(lesson, on_finish=partial(self.note_done, lesson.name, person))

    def note_done(self, lesson: str, person: Person) -> None:
        self._people.enrol(person)
        self._progress.change(lambda old: old._replace(done=old.done | {(person.id, lesson)}))

    def was_offered(self, game: str) -> bool:
        """Return whether that game's guided hand has been offered on this computer."""
        return game in self._progress.value.offered

    def note_offer(self, game: str) -> None:
        self._progress.change(lambda old: old._replace(offered=old.offered | {game}))
