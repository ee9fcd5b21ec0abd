"""Progress through each game's lessons."""

from game.engine.variants import GAMES
from game.lessons.course import courses
from game.lessons.lessons import lessons_of
from game.storage.formats.lesson_progress import LessonProgress


def test_the_upcoming_lesson_is_the_first_that_is_not_finished():
    first, second, third, *_ = lessons_of("cuban")
    cuban, longana = courses(LessonProgress(done=frozenset({first.name, third.name, "gone"})))
    assert (cuban.finished, cuban.upcoming, longana.finished) == ((first, third), second, ())


def test_a_game_without_lessons_has_no_course(monkeypatch):
    monkeypatch.setitem(GAMES, "block", GAMES["cuban"])
    assert [course.game for course in courses(LessonProgress())] == ["cuban", "longana"]
