"""The list of saved games."""

import pytest

from game.saves.saved_game_list import latest_unfinished, list_games
from game.saves.saved_games import SaveKind
from tests.support.data_folders import add_saves, open_profile


def titles(listed):
    return {index: game.title for index, game in listed.rows.items()}


def test_it_starts_on_the_first_tab_that_has_a_game(tmp_path):
    empty = list_games(open_profile(tmp_path).saved_games, None, range(5), 0)
    assert (empty.tab, empty.length) == (SaveKind.EXAMPLE, 3)
    add_saves(tmp_path, 1, "cuban-finished.json")
    saved_games = open_profile(tmp_path).saved_games
    assert list_games(saved_games, None, range(5), 0).tab is SaveKind.FINISHED
    assert latest_unfinished(saved_games) is None


@pytest.mark.parametrize(
    ("in_sight", "selected", "rows"),
    [(range(3), 1, [0, 1, 2]), (range(5, 8), 0, [0, 5, 6, 7]), (range(7, 10), 11, [6, 7, 8])],
    ids=str,
)
def test_any_part_of_it_is_listed_without_reading_a_save(tmp_path, in_sight, selected, rows):
    files = add_saves(tmp_path, 9)
    saved_games = open_profile(tmp_path).saved_games
    for file in files:
        file.write_text("not to be read")
    listed = list_games(saved_games, None, in_sight, selected)
    assert (listed.length, titles(listed)) == (9, {index: f"#{8 - index}" for index in rows})


def test_it_follows_deleting_and_renaming(tmp_path):
    add_saves(tmp_path, 3)
    saved_games = open_profile(tmp_path).saved_games
    first, second, _ = list_games(saved_games, None, range(9), 0).rows.values()
    saved_games.delete(first)
    saved_games.rename(second, "Ayer")
    assert titles(list_games(saved_games, None, range(9), 0)) == {0: "Ayer", 1: "#0"}
