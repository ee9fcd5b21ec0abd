"""The list of saved games."""

from unittest.mock import Mock

import pytest

from game.profile.profile import Profile
from game.profile.saved_game_list import EXAMPLES, SavedGameList, latest_unfinished
from game.profile.saved_games import SaveKind
from game.storage.json_files import read_json
from tests.support.games import FakeWorker, write_json
from tests.support.paths import SAVES


@pytest.fixture
def saved_games(tmp_path):
    return Profile(tmp_path, FakeWorker()).saved_games


def test_it_starts_on_the_first_tab_that_has_a_game(saved_games, tmp_path):
    empty = SavedGameList(saved_games)
    assert (empty.tab, empty.is_editable) == (EXAMPLES, False)
    write_json(tmp_path / "saves" / "a.json", read_json(SAVES / "cuban-finished.json"))
    listed = SavedGameList(saved_games)
    assert (listed.tab, listed.is_editable) == (SaveKind.FINISHED, True)
    assert latest_unfinished(saved_games) is None


def test_thousands_of_games_are_read_only_as_far_as_asked_and_only_once():
    unread = iter(range(20_000))
    listed = SavedGameList(Mock(games=lambda _: unread))
    assert listed.first(6) == listed.first(3) == [0, 1, 2, 3, 4, 5]
    assert next(unread) == 6


def test_a_refresh_finds_what_has_changed(saved_games, tmp_path):
    for name in "ab":
        write_json(tmp_path / "saves" / f"{name}.json", read_json(SAVES / "cuban.json"))
    listed = SavedGameList(saved_games)
    first, second = listed.first(9)
    saved_games.delete(first)
    listed.refresh()
    assert [game.file.path for game in listed.first(9)] == [second.file.path]
