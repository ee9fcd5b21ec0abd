"""A damaged database, set aside and made again from its backup and the saves."""

import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from game.engine.variants.longana import Longana
from game.saves.saved_games import SaveKind
from tests.support.data_folders import DATABASE, open_profile, play_hands, told, totals
from tests.support.games import setup_of, who

PAGE = 4096
DAMAGE = {
    "text": lambda data: b"oops",
    "zeros": lambda data: bytes(len(data)),
    "cut short": lambda data: data[: len(data) // 2],
    "all but its first page": lambda data: data[:PAGE] + b"\xa5" * (len(data) - PAGE),
}


def play(profile, games=1):
    for _ in range(games):
        play_hands(profile.start(setup_of(Longana(seats=2, target=30))).hot_seat)


def reopened(folder):
    """The profile once a menu has been open for a moment."""
    profile = open_profile(folder)
    profile.indexer.poll()
    return profile


@pytest.fixture
def counted(tmp_path):
    """Three games: one deleted, one in the backup, and one played since."""
    profile = open_profile(tmp_path, seed=1)
    play(profile, 2)
    profile.saved_games.delete(next(profile.saved_games.games(SaveKind.FINISHED)))
    profile.store.back_up()
    play(profile)
    before = totals(profile)
    profile.store.let_go()  # as at a kill, the backup stays as it was
    assert before["Ana"]["longana"].games == 3
    return before


@pytest.mark.parametrize("damage", DAMAGE)
def test_it_is_kept_and_everything_comes_back(tmp_path, counted, damage):
    file = tmp_path / DATABASE
    file.write_bytes(damaged := DAMAGE[damage](file.read_bytes()))
    profile = reopened(tmp_path)
    assert (totals(profile), profile.saved_games.count(SaveKind.FINISHED)) == (counted, 2)
    [notice] = told(profile)
    assert f"{DATABASE}.unreadable-1" in notice
    assert (tmp_path / f"{DATABASE}.unreadable-1").read_bytes() == damaged
    again = reopened(tmp_path)
    assert (totals(again), told(again)) == (counted, [])


def test_damage_to_any_one_page_is_found_and_never_reaches_the_backup(tmp_path, counted):
    file, spare = tmp_path / DATABASE, tmp_path / "spare" / DATABASE
    with closing(sqlite3.connect(file)) as database:
        database.execute("VACUUM")  # so that every page is in use
    sound = file.read_bytes()
    for start in range(0, len(sound), PAGE):
        file.write_bytes(sound[:start] + b"\xa5" * PAGE + sound[start + PAGE :])
        os.utime(spare, (0, 0))
        profile = reopened(tmp_path)
        assert (totals(profile), len(told(profile))) == (counted, 1), start
        profile.close()


@pytest.mark.parametrize("loss", ["emptied", "deleted"])
def test_one_that_is_lost_starts_from_the_backup(tmp_path, counted, loss):
    (tmp_path / DATABASE).unlink()
    if loss == "emptied":
        (tmp_path / DATABASE).touch()
    profile = reopened(tmp_path)
    [notice] = told(profile)
    assert (totals(profile), "was missing" in notice) == (counted, True)


def test_with_the_backup_damaged_too_the_saves_give_all_but_the_deleted_game(tmp_path, counted):
    for folder in (tmp_path, tmp_path / "spare"):
        (folder / DATABASE).write_text("oops")
    assert totals(reopened(tmp_path))["Ana"]["longana"].games == 2
    assert (tmp_path / "spare" / f"{DATABASE}.unreadable-1").read_text() == "oops"


def test_a_copy_and_its_original_are_not_recounted_as_two_unaided_games(tmp_path):
    profile = open_profile(tmp_path, seed=1)
    game = profile.start(setup_of(Longana(seats=2, target=100)))
    play_hands(game.hot_seat, 1)
    game.autosave.save_copy("one hand in")
    play_hands(game.hot_seat)
    play_hands(next(profile.saved_games.games(SaveKind.COPY)).resume().hot_seat)
    before = totals(profile)["Ana"]["longana"]
    profile.close()
    for folder in (tmp_path, tmp_path / "spare"):
        (folder / DATABASE).write_text("oops")
    after = totals(reopened(tmp_path))["Ana"]["longana"]
    assert (after.games, after.assisted) == (before.games, before.assisted) == (2, 1)
    assert after.hands == before.hands


def solve(profile, name):
    puzzle = profile.exercises.next_puzzle(who(name), "cuban")
    profile.exercises.begin(who(name), puzzle).attempt(puzzle.advice.best)


def solved(profile, name):
    return profile.exercises.records(who(name))["cuban"].solved


def test_a_clean_close_backs_up_the_answers_and_the_notice_says_what_a_kill_cost(tmp_path):
    solve(profile := open_profile(tmp_path), "Ana")
    profile.close()
    solve(profile := open_profile(tmp_path), "Ana")
    profile.store.let_go()
    (tmp_path / DATABASE).write_text("oops")
    profile = open_profile(tmp_path)
    [notice] = told(profile)
    assert (solved(profile, "Ana"), "Puzzle answers" in notice) == (1, True)


def test_three_peoples_daily_hands_all_come_back_from_the_saves(tmp_path):
    profile, names = open_profile(tmp_path), ("Ana", "Luis", "Marta")
    for person in map(who, names):
        today = profile.daily.result(person, profile.daily.today())
        play_hands(profile.daily.play(person, today).hot_seat, 1)
    profile.store.let_go()
    (tmp_path / DATABASE).unlink()
    shutil.rmtree(tmp_path / "spare")
    profile = open_profile(tmp_path)
    assert {name: each["cuban"].hands for name, each in totals(profile).items()} == dict.fromkeys(
        names, 1
    )
    assert ["It has no backup" in notice for notice in told(profile)] == [True]


def test_a_poorer_database_never_replaces_the_backup(tmp_path, counted):
    open_profile(tmp_path / "other").close()
    shutil.copy(tmp_path / "other" / DATABASE, tmp_path / DATABASE)
    profile = open_profile(tmp_path)
    [notice] = told(profile)
    assert (totals(profile), "older than its own backup" in notice) == (counted, True)


def test_a_missing_table_is_our_bug_and_sets_nothing_aside(tmp_path, counted):
    profile = open_profile(tmp_path)
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        profile.store.read(lambda sql: sql.rows("SELECT * FROM nothing_like_it"))
    assert (totals(profile), told(profile), list(tmp_path.glob("*.db.*"))) == (counted, [], [])


def test_a_folder_copied_over_that_of_a_killed_run_is_opened_whole(tmp_path):
    play(old := open_profile(tmp_path / "old"))
    solve(old, "Ana")
    before = totals(old)
    old.close()
    solve(open_profile(tmp_path / "new"), "Luis")
    shutil.copytree(
        tmp_path / "old", tmp_path / "new", dirs_exist_ok=True, copy_function=shutil.copy
    )
    profile = open_profile(tmp_path / "new")
    assert (totals(profile), solved(profile, "Ana"), told(profile)) == (before, 1, [])
