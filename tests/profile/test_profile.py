"""Settings and lesson progress."""

import os
import time

import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.lessons.lessons import lessons_of
from game.profile.profile import Profile
from game.storage.formats.preferences import Preferences
from game.storage.json_files import read_json
from tests.support.games import FakeWorker, setup_of, who, write_json


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, FakeWorker(), seed=7)


def test_a_name_given_for_one_game_serves_for_the_other(profile):
    profile.tables.remember(setup := setup_of(Cuban()))
    assert (
        profile.start(profile.tables.setup_for("longana")).hot_seat.setup.names[0]
        == setup.names[0]
        != "You"
    )


def test_settings_are_remembered_and_damaged_ones_set_aside(profile, tmp_path):
    setup = setup_of(Longana(seats=2, blocked="void"))
    profile.tables.remember(setup)
    profile.set_language("es")
    again = Profile(tmp_path, FakeWorker())
    assert (again.tables.setup_for("longana"), again.words.language, again.notices.waiting) == (
        setup,
        "es",
        [],
    )

    (tmp_path / "settings.json").write_text("oops")
    again = Profile(tmp_path, FakeWorker())
    again.tables.remember(setup)
    assert "settings.json.unreadable-1" in again.notices.waiting[0].text
    assert (tmp_path / "settings.json.unreadable-1").read_text() == "oops"


def test_two_windows_keep_each_others_settings_and_lessons(tmp_path):
    one, other = Profile(tmp_path, FakeWorker()), Profile(tmp_path, FakeWorker())
    one.prefer("tiles", "cards")
    one.courses.note_done("a", who("Ana"))
    other.set_language("es")
    other.courses.note_done("b", who("Ana"))
    later = Profile(tmp_path, FakeWorker())
    assert (later.preferences.tiles, later.language) == ("cards", "es")
    assert later.courses.done_by(who("Ana")) == {"a", "b"}


def test_scraps_left_by_a_kill_are_swept_up_once_they_are_old(tmp_path):
    write_json(tmp_path / "saves" / ".new.json.1.tmp", {})
    write_json(old := tmp_path / "saves" / ".old.json.1.tmp", {})
    os.utime(old, (time.time() - 7200,) * 2)
    Profile(tmp_path, FakeWorker())
    assert [read_json(path) or path.name for path in old.parent.iterdir()] == [".new.json.1.tmp"]


@pytest.mark.parametrize(
    ("extra", "wanted"),
    [
        ({}, Preferences()),
        ({"preferences": {"tiles": " Black", "pace": [], "new": 1}}, Preferences(tiles="black")),
    ],
    ids=["before there were preferences", "with some that are unknown"],
)
def test_a_settings_file_opens_whole(tmp_path, extra, wanted):
    stored = {"format": "doble-nueve-settings", "version": 1, "language": "es", "tables": []}
    write_json(tmp_path / "settings.json", stored | extra)
    profile = Profile(tmp_path, FakeWorker())
    assert (profile.language, profile.preferences, profile.notices.waiting) == ("es", wanted, [])


def test_a_lesson_is_noted_as_done_when_its_last_step_is_reached(profile, tmp_path):
    runner = profile.courses.start(lessons_of("cuban")[1], who("Ana"))
    while not runner.finished:
        assert not profile.courses.done_by(who("Ana"))
        if runner.has_moves_to_make:
            runner.update(still_for=1)
        elif runner.wanted:
            runner.attempt(runner.wanted)
        elif runner.step.answers:
            runner.answer(runner.step.right)
        else:
            runner.go_on()
    assert Profile(tmp_path, FakeWorker()).courses.done_by(who("Ana")) == {"cuban/deal"}
    assert not profile.courses.done_by(who("Luis"))


def test_the_guided_hand_is_offered_once_and_only_to_people(profile):
    assert not profile.tables.should_offer_guided_hand(setup_of(Cuban(), humans=()))
    assert profile.tables.should_offer_guided_hand(setup_of(Cuban()))
    profile.tables.note_offer("cuban")
    assert not profile.tables.should_offer_guided_hand(setup_of(Cuban()))
