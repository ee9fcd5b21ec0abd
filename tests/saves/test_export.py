"""Exporting a saved game."""

from dataclasses import replace
from datetime import datetime

import pytest

from game.profile.profile import Profile
from game.saves.export import export, file_name, suggested_name
from game.storage.errors import FileError
from tests.support.games import FakeWorker


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path / "data", FakeWorker())


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Año", "Año.json"), (" a.JSON ", "a.JSON"), ("v1.2", "v1.2.json"), ("cono", "cono.json")],
)
def test_a_name_gets_its_suffix_once(typed, name):
    assert file_name(typed) == name


@pytest.mark.parametrize("typed", ["", " ", "..", ".json", "a/b", "a\\b", "C:x", "<b>", "CON.json"])
def test_a_name_that_some_system_would_misread_is_refused(typed):
    assert file_name(typed) is None


def test_the_title_is_suggested_if_a_file_can_have_it(profile):
    game = replace(next(profile.saved_games.examples()), date=datetime(2026, 12, 24))
    assert suggested_name(replace(game, title="Nochebuena")) == "Nochebuena"
    assert suggested_name(replace(game, title="a/b")) == f"{game.setup.rules.game} 2026-12-24"


def test_an_exported_game_opens_and_a_failure_names_the_folder(profile, tmp_path):
    game = next(profile.saved_games.examples())
    export(game, tmp_path / "out.json")
    assert profile.saved_games.open_file(tmp_path / "out.json")
    with pytest.raises(FileError) as failure:
        export(game, tmp_path / "out.json" / "inside.json")
    assert str(tmp_path) in profile.words.file_error(failure.value)
