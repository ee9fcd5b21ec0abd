"""The list of saved games."""

import pytest

from game.profile.saved_game_list import SavedGameList, latest_unfinished
from game.profile.saved_games import SaveKind
from tests.support.data_folders import add_saves, open_profile


def test_it_starts_on_the_first_tab_that_has_a_game(tmp_path):
    empty = SavedGameList(open_profile(tmp_path).saved_games)
    assert (empty.tab, empty.is_editable, empty.length) == (SaveKind.EXAMPLE, False, 3)
    add_saves(tmp_path, 1, "cuban-finished.json")
    saved_games = open_profile(tmp_path).saved_games
    listed = SavedGameList(saved_games)
    assert (listed.tab, listed.is_editable) == (SaveKind.FINISHED, True)
    assert latest_unfinished(saved_games) is None


@pytest.mark.parametrize("wanted", [range(3), range(5, 8), range(7, 12)], ids=str)
def test_any_part_of_it_is_listed_without_reading_a_save(tmp_path, wanted):
    files = add_saves(tmp_path, 9)
    listed = SavedGameList(open_profile(tmp_path).saved_games)
    for file in files:
        file.write_text("not to be read")
    assert listed.length == 9
    titles = {index: game.title for index, game in listed.rows(wanted).items()}
    assert titles == {index: f"#{8 - index}" for index in wanted if index < 9}


def test_it_follows_deleting_and_renaming(tmp_path):
    add_saves(tmp_path, 3)
    saved_games = open_profile(tmp_path).saved_games
    listed = SavedGameList(saved_games)
    first, second, _ = listed.rows(range(9)).values()
    saved_games.delete(first)
    saved_games.rename(second, "Ayer")
    assert [game.title for game in listed.rows(range(9)).values()] == ["Ayer", "#0"]
