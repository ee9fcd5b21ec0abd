"""Changing a table's set-up."""

import pytest

from game.engine.setup import Level, Regular, Seat
from game.engine.variants import GAMES
from game.profile.profile import Profile
from game.profile.setup_editor import SetupEditor
from tests.support.games import FakeWorker


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, FakeWorker())


def test_changed_rules_are_counted_and_reset(profile):
    editor = SetupEditor(profile, "cuban")
    editor.set_rule("target", 150)
    editor.set_rule("capicua", "double")
    assert editor.changed_rules == ["target", "capicua"]
    editor.reset_rules()
    assert profile.tables.setup_for("cuban").rules == GAMES["cuban"]()


def test_seats_go_from_the_end_and_come_back_as_computers(profile):
    editor = SetupEditor(profile, "longana")
    profile.tables.remember(editor.setup.with_seat(1, cuca := Seat("Cuca", Level.NOVATO)))
    editor.set_seat_count(2)
    editor.set_seat_count(3)
    assert editor.setup.seats[1:] == (cuca, Seat("", Regular.CHUCHO))
    assert editor.setup.rules.seats == 3
