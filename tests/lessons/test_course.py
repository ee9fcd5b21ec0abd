"""Progress through each game's lessons."""

from game.engine.variants import GAMES
from game.lessons.lessons import lessons_of
from tests.support.data_folders import open_profile
from tests.support.games import who


def test_the_upcoming_lesson_is_the_first_that_neither_of_two_merged_people_finished(tmp_path):
    profile, (first, second, third, *_) = open_profile(tmp_path), lessons_of("cuban")
    for name, lesson in (("Ana", first.name), ("Anita", third.name), ("Ana", "gone")):
        profile.courses.note_done(lesson, who(name))
    profile.people.merge(who("Anita"), into=who("Ana"))
    cuban, longana = profile.courses.of(who("Ana"))
    assert (cuban.finished, cuban.upcoming, longana.finished) == ((first, third), second, ())


def test_a_game_without_lessons_has_no_course(monkeypatch, tmp_path):
    monkeypatch.setitem(GAMES, "block", GAMES["cuban"])
    courses = open_profile(tmp_path).courses.of(who("Ana"))
    assert [course.game for course in courses] == ["cuban", "longana"]
