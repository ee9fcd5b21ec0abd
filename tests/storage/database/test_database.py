"""The database's file: any text, later releases, and two windows at once."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.people import results as records
from game.people import totals
from game.people.results import Report
from game.storage.database import schema
from game.storage.database.damage import set_database_aside
from game.storage.database.database import FILE_NAME, Care, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.statistics import GameRecord, GameStatistic, HandStatistic


def opened(folder, left=None):
    on_left = pytest.fail if left is None else lambda _, error: left.append(error.key)
    return closing(Database(folder / FILE_NAME, folder / "spare.db", pytest.fail, on_left))


def count(database, game_id, hand=1, *, won=True, over=False):
    result = (GameStatistic("Ana", won, False, ("novato",)),) if over else ()
    record = GameRecord("cuban", False, (HandStatistic("Ana", hand, won, False),), result)
    add = partial(records.add_hand, report=Report(game_id, "", 0, record))
    database.write(add, Care.DURABLE | Care.PATIENT)


def figures(database):
    [ana] = database.read(totals.people)
    return ana.totals["cuban"]


@given(st.text(st.sampled_from("a'\0é\ud800\udc00\U0001f0a1")))
def test_any_text_comes_back_as_it_was(text):
    with closing(sqlite3.connect(":memory:")) as connection:
        assert Transaction(connection).rows("SELECT ?, ? = ?", text, text, text) == [(text, 1)]


def test_a_hand_that_ends_again_replaces_itself_and_its_result(tmp_path):
    with opened(tmp_path) as database:
        count(database, "a", 1)
        count(database, "a", 2, over=True)
        count(database, "a", 2, won=False)
        assert figures(database) == totals.Totals(hands=2, hands_won=1)


def test_windows_that_start_together_lose_none_of_each_others_results(tmp_path):
    def window(name):
        with opened(tmp_path) as database:
            for number in range(20):
                count(database, f"{name}{number}")

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(window, "abc"))
    with opened(tmp_path) as database:
        assert figures(database).hands == 60


@pytest.mark.skipif(os.name == "nt", reason="an open file can't be renamed")
def test_a_window_follows_another_to_the_file_that_replaced_a_damaged_one(tmp_path):
    with opened(tmp_path) as one, opened(tmp_path) as other:
        count(one, "before")
        set_database_aside(tmp_path / FILE_NAME)
        count(other, "a")
        count(one, "b")
        assert figures(other).hands == 2
    with opened(tmp_path) as later:
        assert figures(later).hands == 2


@pytest.mark.parametrize("already_open", [False, True])
def test_a_later_releases_database_is_left_as_it_is(tmp_path, already_open):
    left = []
    with opened(tmp_path, left) as database:
        if already_open:
            count(database, "a")
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as later:
            later.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
            later.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        before = (tmp_path / FILE_NAME).read_bytes()
        assert database.read(totals.people) == []
        with pytest.raises(FileError):
            count(database, "b")
        database.back_up_if_due()
    assert left == ["fault.newer_version"]
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_an_earlier_version_is_upgraded_and_keeps_its_rows(tmp_path, monkeypatch):
    with opened(tmp_path) as database:
        count(database, "a")
    monkeypatch.setattr(schema, "_STEPS", (*schema._STEPS, "CREATE TABLE more (a)"))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    with opened(tmp_path) as database:
        assert database.read(lambda sql: sql.rows("SELECT * FROM more")) == []
        assert figures(database).hands == 1
