"""Files that a later release wrote, which are left as they are or changed as little as can be."""

import sqlite3
from contextlib import closing

import pytest

from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.saves.saved_games import SaveKind
from game.storage.json_files import read_json
from tests.support.data_folders import (
    DATABASE,
    RELEASED,
    add_saves,
    contents,
    open_profile,
    play_hands,
    told,
)
from tests.support.games import advance, setup_of, who, write_json
from tests.support.released import without_ids

UNKNOWN = {
    "version": {"version": 2},
    "game": {"game": "mexican train"},
    "rule": {"rules": {"spinners": True}},
    "choice of a rule": {"rules": {"capicua": "triple"}},
    "player": {"seats": [{"name": "Yeyo", "player": "yeyo"}] * 4},
}


@pytest.mark.parametrize("unknown", UNKNOWN)
def test_any_number_of_them_are_left_with_one_notice(tmp_path, unknown):
    add_saves(tmp_path, 30, **UNKNOWN[unknown])
    for name in ("settings.json", "lessons.json"):
        write_json(tmp_path / name, read_json(RELEASED / name) | {"version": 2})
    before, profile = contents(tmp_path), open_profile(tmp_path)
    profile.prefer("tiles", "black")
    profile.courses.note_done("cuban/deal", who("Ana"))
    advance(profile.start(setup_of(Cuban())).hot_seat)
    profile.indexer.refresh()
    settings, others = told(profile)
    assert ("settings.json" in settings, others.startswith("31 files")) == (True, True)
    assert contents(tmp_path).items() >= before.items()
    assert (profile.preferences.tiles, profile.courses.done_by(who("Ana"))) == (
        "black",
        {"cuban/deal"},
    )


def test_settings_that_a_later_release_replaces_meanwhile_are_left_too(tmp_path):
    profile = open_profile(tmp_path)
    profile.prefer("tiles", "black")
    write_json(file := tmp_path / "settings.json", later := read_json(file) | {"version": 2})
    profile.prefer("tiles", "cards")
    assert (read_json(file), len(told(profile))) == (later, 1)


@pytest.mark.parametrize("unknown", [each for each in UNKNOWN if each != "version"])
def test_what_is_unknown_in_the_settings_survives_changes(tmp_path, unknown):
    stored = read_json(RELEASED / "settings.json") | {"club": {"rung": 3}}
    cuban, longana = stored["tables"]
    cuban |= UNKNOWN[unknown]
    longana["seats"][0]["face"] = 7
    stored["preferences"] |= {"tutor": "on", "tiles": "ivory"}
    write_json(file := tmp_path / "settings.json", stored)

    profile = open_profile(tmp_path)
    assert (profile.tables.setup_for("longana").names[0], told(profile)) == ("Ana", [])
    profile.prefer("pace", "relaxed")
    stored["preferences"]["pace"] = "relaxed"
    assert without_ids(read_json(file)) == stored
    profile.tables.remember(mine := setup_of(Cuban(target=50)))
    assert cuban in read_json(file)["tables"]
    assert open_profile(tmp_path).tables.setup_for("cuban") == mine
    for style in ("black", "coloured"):
        profile.prefer("tiles", style)
        assert read_json(file)["preferences"]["tiles"] == style


def test_with_a_later_database_games_are_still_saved_and_listed(tmp_path):
    add_saves(tmp_path, 2)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as later:
        later.execute("PRAGMA user_version = 99")
    before, profile = (tmp_path / DATABASE).read_bytes(), open_profile(tmp_path)
    [notice] = told(profile)
    assert "update Doble Nueve" in notice
    play_hands(profile.start(setup_of(Longana(seats=2, target=1000))).hot_seat, 2)
    [notice] = told(profile)
    assert "nothing is reaching the disk" in notice
    assert profile.saved_games.count(SaveKind.UNFINISHED) == 3
    assert (tmp_path / DATABASE).read_bytes() == before


def test_a_later_releases_game_in_a_shared_index_is_passed_over(tmp_path):
    add_saves(tmp_path, 3)
    profile = open_profile(tmp_path)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as later, later:
        later.execute(
            "UPDATE saves SET summary = replace(summary, 'cuban', 'new') WHERE file = '00002.json'"
        )
    listed = profile.saved_games.page(SaveKind.UNFINISHED, 0, 2)
    assert [game.title for game in listed] == ["#1", "#0"]
