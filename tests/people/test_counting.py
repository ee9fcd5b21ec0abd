"""Hands reaching the statistics once each, through outages and copies."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from unittest.mock import patch

import pytest

from game.engine.setup import Seat
from game.engine.variants.cuban import Cuban
from game.engine.variants.longana import Longana
from game.saves.save_folder import SaveFolder
from game.saves.saved_games import SaveKind
from game.storage import store
from game.text.names import clean
from tests.support.data_folders import (
    DATABASE,
    add_saves,
    full_disk,
    open_profile,
    play_hands,
    told,
    totals,
)
from tests.support.games import advance, setup_of, won_by_seat_0

LONG_GAME = setup_of(Longana(seats=2, target=1000))


def hands_counted(folder):
    return totals(open_profile(folder))["Ana"]["longana"].hands


def test_each_outage_is_one_notice_and_its_hands_are_counted_afterwards(tmp_path):
    profile = open_profile(tmp_path, seed=1)
    hot_seat = profile.start(LONG_GAME).hot_seat
    for outage in (1, 2):
        with full_disk():
            play_hands(hot_seat, 2)
            profile.prefer("tiles", "black")
        [notice] = told(profile)
        assert "nothing is reaching the disk" in notice
        advance(hot_seat)
        assert hands_counted(tmp_path) == 2 * outage


def test_an_outage_is_told_again_whichever_file_met_the_last(tmp_path):
    profile = open_profile(tmp_path, seed=1)
    hot_seat = profile.start(LONG_GAME).hot_seat
    with full_disk():
        profile.prefer("tiles", "black")
    advance(hot_seat)
    with full_disk():
        advance(hot_seat)
    assert len(told(profile)) == 2


@pytest.mark.parametrize("nonsense", [7, [7], [{}], [{"format": "doble-nueve-record"}]], ids=str)
def test_uncounted_hands_that_make_no_sense_are_ignored(tmp_path, nonsense):
    add_saves(tmp_path, 1, uncounted=nonsense)
    profile = open_profile(tmp_path)
    assert (profile.saved_games.count(SaveKind.UNFINISHED), totals(profile)) == (1, {})


def test_a_database_that_another_program_has_locked_stops_no_game(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "LOCK_TIMEOUT", 0.01)
    profile = open_profile(tmp_path, seed=1)
    game = profile.start(LONG_GAME)
    with closing(sqlite3.connect(tmp_path / DATABASE)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_hands(game.hot_seat, 2)
    [notice] = told(profile)
    assert ("database is locked" in notice, profile.store.held_files) == (True, {})
    advance(game.hot_seat)
    assert hands_counted(tmp_path) == 2


@pytest.mark.parametrize("source", ["copy", "file"])
def test_only_the_first_win_of_a_game_is_unaided(tmp_path, source):
    profile, (before, move) = open_profile(tmp_path), won_by_seat_0(Cuban(target=5))
    game = profile.saved_games.open(before)
    game.autosave.save_copy("nearly")
    game.hot_seat.act(move)
    for _ in range(2):
        saved_games = open_profile(tmp_path).saved_games
        [copy] = saved_games.games(SaveKind.COPY)
        again = copy.resume() if source == "copy" else saved_games.open_file(copy.file.path)
        again.hot_seat.act(move)
    counted = totals(profile)["Ana"]["cuban"]
    assert (counted.games_won, counted.assisted_won) == (3, 2)


@pytest.mark.parametrize(("looked_ahead", "assisted"), [(0, 0), (1, 1)])
def test_going_back_to_a_copy_is_help_only_if_the_game_had_gone_on(
    tmp_path, looked_ahead, assisted
):
    profile = open_profile(tmp_path, seed=1)
    game = profile.start(setup_of(Longana(seats=2, target=200)))
    play_hands(game.hot_seat, 1)
    game.autosave.save_copy("for later")
    play_hands(game.hot_seat, looked_ahead)
    play_hands(next(profile.saved_games.games(SaveKind.COPY)).resume().hot_seat)
    counted = totals(profile)["Ana"]["longana"]
    assert (counted.games, counted.assisted) == (1, assisted)


def test_different_games_are_each_unaided(tmp_path):
    profile = open_profile(tmp_path, seed=1)
    for _ in range(2):
        play_hands(profile.start(setup_of(Longana(seats=2, target=1))).hot_seat)
    counted = totals(profile)["Ana"]["longana"]
    assert (counted.games, counted.assisted) == (2, 0)


@pytest.mark.parametrize(
    "text", ["a\0b", "a\ud800b", "a\udfff\0", "'); DROP TABLE games; --"], ids=ascii
)
def test_any_name_and_title_can_be_kept(tmp_path, text):
    before, move = won_by_seat_0(Cuban(target=5))
    before = replace(before, setup=before.setup.with_seat(0, Seat(text, "human")), title=text)
    open_profile(tmp_path).saved_games.open(before).hot_seat.act(move)
    profile = open_profile(tmp_path)
    [game], [(_, counted)] = (
        profile.saved_games.games(SaveKind.FINISHED),
        profile.people.results(),
    )
    assert (game.title, game.setup.names[0]) == (text, clean(text))
    assert (counted["cuban"].games_won, told(profile)) == (1, [])


@pytest.mark.parametrize("afterwards", ["another game", "closing", "waiting"])
def test_the_hands_of_a_game_that_was_left_in_an_outage_are_counted_too(tmp_path, afterwards):
    with full_disk():  # from before the database is made
        profile = open_profile(tmp_path, seed=1)
        play_hands(profile.start(LONG_GAME).hot_seat, 2)
        assert totals(profile)["Ana"]["longana"].hands == 2
    if afterwards == "closing":
        profile.close()
    elif afterwards == "waiting":
        profile.store.poll(now=60)
    else:
        profile.start(setup_of(Cuban()))
    assert hands_counted(tmp_path) == 2


def test_a_win_that_only_its_save_could_take_is_counted_at_the_next_launch(tmp_path):
    profile, (before, move) = open_profile(tmp_path), won_by_seat_0(Cuban(target=5))
    with patch.object(SaveFolder, "record"):
        profile.saved_games.open(before).hot_seat.act(move)
    counted = totals(open_profile(tmp_path))["Ana"]["cuban"]
    assert (counted.hands, counted.games_won, counted.assisted) == (1, 1, 0)
