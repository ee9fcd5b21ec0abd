"""Changing a table's set-up."""

import pytest

from game.engine.setup import Level, Seat
from game.engine.variants import GAMES
from game.profile.profile import Profile
from game.profile.setup_editor import SetupEditor
from tests.support.games import FakeWorker


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, FakeWorker())


@pytest.mark.parametrize("game", GAMES)
def test_every_house_rule_is_on_one_page_or_the_other(profile, game):
    editor = SetupEditor(profile, game)
    assert sorted(editor.main_rules + editor.other_rules) == sorted(GAMES[game].choices)


def test_only_the_other_rules_are_counted_as_changed_and_reset(profile):
    editor = SetupEditor(profile, "cuban")
    editor.set_rule("target", 150)
    editor.set_rule("capicua", "double")
    assert editor.changed_other_rules == ["capicua"]
    editor.reset_other_rules()
    assert profile.tables.setup_for("cuban").rules == GAMES["cuban"](target=150)


def test_seats_go_from_the_end_and_come_back_as_computers(profile):
    editor = SetupEditor(profile, "longana")
    profile.tables.remember(editor.setup.with_seat(1, cuca := Seat("Cuca", Level.NOVATO)))
    editor.set_seat_count(2)
    editor.set_seat_count(3)
    assert editor.setup.seats[1:] == (cuca, Seat("", Level.VETERANO))
    assert (editor.setup.rules.seats, editor.named_computers) == (3, [1])


def test_before_pairing_up_everyone_but_you_gets_a_name(profile):
    assert SetupEditor(profile, "cuban").ready_to_pair_up.names == ("", "Yuni", "Nena", "Cuca")
