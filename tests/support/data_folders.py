"""Data folders for the tests: filling them, opening them, and making their disk fail."""

import os
import sqlite3
from contextlib import contextmanager
from unittest.mock import patch

from game.profile.profile import Profile
from game.storage.database import copies, database
from game.storage.database.database import FILE_NAME
from game.storage.json_files import read_json
from tests.support.games import FakeWorker, take_turn, write_json
from tests.support.paths import DATA, SAVES

DATABASE = FILE_NAME
RELEASED = DATA / "da2c4cb"


def open_profile(folder, seed=None, **options):
    return Profile(folder, FakeWorker(), seed, **options)


def add_saves(folder, count, example="cuban.json", **changes):
    """Copies of an example, titled #0, #1 and so on from the oldest."""
    document = read_json(SAVES / example) | changes
    files = [folder / "saves" / f"{number:05}.json" for number in range(count)]
    for number, file in enumerate(files):
        write_json(file, document | {"title": f"#{number}", "played_at": number + 1})
    return files


def contents(folder):
    """Every file's bytes, by its path within the folder."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def totals(profile):
    """Each person's totals, by name and game."""
    return {person.name: dict(by_game) for person, by_game in profile.people.results()}


def told(profile):
    """The notices since the last call."""
    waiting, profile.notices.waiting = profile.notices.waiting, []
    return [notice.text for notice in waiting]


def play_hands(hot_seat, count=1000):
    """Until that many more hands have ended, or the game has."""
    wanted = len(hot_seat.view.results) + count
    while len(hot_seat.view.results) < wanted and not hot_seat.view.game_result:
        take_turn(hot_seat)


@contextmanager
def full_disk():
    """Neither a file nor the database can be written."""
    usual = database.transaction

    def transaction(connection, *, writing):
        _, _, file = connection.execute("PRAGMA database_list").fetchall()[0]
        if writing and file:
            raise sqlite3.OperationalError("database or disk is full")
        return usual(connection, writing=writing)

    with (
        patch.object(os, "fsync", side_effect=OSError(28, "No space left on device")),
        patch.object(database, "transaction", transaction),
        patch.object(copies, "back_up", side_effect=OSError(28, "No space left on device")),
    ):
        yield
