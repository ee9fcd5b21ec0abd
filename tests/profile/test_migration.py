"""Bringing in a data folder that the first release wrote."""

import os
import shutil
from unittest.mock import patch

import pytest

from game.people import results
from game.people.totals import Totals
from game.saves.saved_games import SaveKind
from game.storage.json_files import read_json
from tests.support.data_folders import (
    DATABASE,
    RELEASED,
    contents,
    open_profile,
    play_hands,
    told,
    totals,
)
from tests.support.games import write_json

FINISHED, LONGANA = "20261226-085622-c6255c3b.json", "20261226-085623-10a8065c.json"
AS_RELEASED = {
    "José": {"cuban": Totals(games=1, hands=4, hands_won=1, met={"botagorda": 1})},
    "Ana": {"longana": Totals(hands=2, hands_won=1)},
}


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "data")


def test_everything_is_there_and_no_original_changes(folder):
    profile = open_profile(folder)
    assert (totals(profile), told(profile)) == (AS_RELEASED, [])
    assert [profile.saved_games.count(kind) for kind in SaveKind] == [2, 1, 1, 3]
    [copy] = profile.saved_games.games(SaveKind.COPY)
    assert (copy.title, copy.setup.names[0], copy.hand) == ("Nochebuena", "José", 1)
    assert contents(folder).items() >= contents(RELEASED).items()


def test_nothing_counts_twice_however_often_the_files_are_read(folder):
    for day in range(3):
        for file in folder.glob("*/*.json"):
            os.utime(file, (day, day))
        assert totals(open_profile(folder)) == AS_RELEASED


def test_nor_after_a_migration_that_was_cut_short(folder):
    count = results.count_old_record

    def count_and_die(*arguments):
        count(*arguments)
        raise KeyboardInterrupt

    with patch.object(results, "count_old_record", count_and_die), pytest.raises(KeyboardInterrupt):
        open_profile(folder)
    assert totals(open_profile(folder)) == AS_RELEASED


def test_nor_when_the_database_is_rebuilt_from_both_records_and_saves(folder):
    (folder / DATABASE).write_text("oops")
    assert totals(open_profile(folder)) == AS_RELEASED


def test_a_game_goes_on_counting_where_the_first_release_left_it(folder):
    profile = open_profile(folder)
    games = profile.saved_games.games(SaveKind.UNFINISHED)
    play_hands(next(game for game in games if game.file.path.name == LONGANA).resume().hot_seat, 1)
    os.utime(folder / "statistics" / LONGANA, (0, 0))
    counted = totals(open_profile(folder))
    assert (counted["Ana"], counted["Cuca"]["longana"].hands) == (AS_RELEASED["Ana"], 1)


def test_hands_that_the_first_release_adds_later_are_brought_in(folder):
    open_profile(folder)
    record = read_json(file := folder / "statistics" / LONGANA)
    record["hands"].append({"name": "Ana", "hand": 3, "won": True, "capicua": False})
    write_json(file, record)
    assert totals(open_profile(folder))["Ana"]["longana"] == Totals(hands=3, hands_won=2)


def test_a_game_of_the_first_release_is_known_when_it_is_played_again(folder):
    profile, save = open_profile(folder), read_json(folder / "saves" / FINISHED)
    del save["hands"][1:]
    write_json(folder / "again.json", save)
    play_hands(profile.saved_games.open_file(folder / "again.json").hot_seat)
    counted = totals(profile)["José"]["cuban"]
    assert (counted.games, counted.assisted) == (2, 1)


def test_a_record_with_a_number_too_big_to_keep_costs_no_other(folder):
    record = read_json(folder / "statistics" / LONGANA)
    record["hands"][0]["hand"] = 10**30
    write_json(folder / "statistics" / "big.json", record)
    profile = open_profile(folder)
    [notice] = told(profile)
    assert (totals(profile), "big.json" in notice) == (AS_RELEASED, True)
