"""The database's file: any text, later releases, and two windows at once."""

import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.people import results, totals
from game.storage.database import schema
from game.storage.database.database import FILE_NAME, Database
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.old_record import GameRecord, HandStatistic
from tests.support.games import who


def opened(folder):
    return closing(Database(folder / FILE_NAME, folder / "spare.db", pytest.fail, pytest.fail))


def count(database, game_id):
    record = GameRecord("cuban", hands=(HandStatistic("Ana", 1, won=True, capicua=False),))
    database.run(lambda sql: results.count_old_record(sql, game_id, record, 0), writing=True)


def figures(database):
    return database.run(lambda sql: totals.of_person(sql, who("Ana").id), writing=False)["cuban"]


@given(st.text(st.sampled_from("a'\0é\ud800\udc00\U0001f0a1")))
def test_any_text_comes_back_as_it_was(text):
    with closing(sqlite3.connect(":memory:")) as connection:
        assert Transaction(connection).rows("SELECT ?, ? = ?", text, text, text) == [(text, 1)]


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
        (tmp_path / FILE_NAME).rename(tmp_path / "aside")
        count(other, "a")
        count(one, "b")
        assert figures(other).hands == 2
    with opened(tmp_path) as later:
        assert figures(later).hands == 2


@pytest.mark.parametrize("already_open", [False, True])
def test_a_later_releases_database_is_left_as_it_is(tmp_path, already_open):
    with opened(tmp_path) as database:
        if already_open:
            count(database, "a")
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as later:
            later.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
        before = (tmp_path / FILE_NAME).read_bytes()
        for use in (figures, lambda database: count(database, "b")):
            with pytest.raises(FileError) as refusal:
                use(database)
            assert refusal.value.key == "fault.newer_version"
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_an_earlier_version_is_upgraded_and_keeps_its_rows(tmp_path, monkeypatch):
    with opened(tmp_path) as database:
        count(database, "a")
    monkeypatch.setattr(schema, "_STEPS", (*schema._STEPS, "CREATE TABLE more (a)"))
    monkeypatch.setattr(schema, "VERSION", schema.VERSION + 1)
    with opened(tmp_path) as database:
        assert database.run(lambda sql: sql.rows("SELECT * FROM more"), writing=False) == []
        assert figures(database).hands == 1
