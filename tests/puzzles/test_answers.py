"""Each person's answers: kept apart, and through a kill, an outage, a rename and a merge."""

import sqlite3
import subprocess
import sys
from contextlib import closing as closed

import pytest

from game.people.roster import Person
from game.profile.profile import Profile
from game.storage.database import schema
from game.storage.database.database import FILE_NAME
from tests.support.data_folders import full_disk
from tests.support.games import FakeWorker, who


@pytest.fixture
def opened(tmp_path, closing):
    return lambda: closing(Profile(tmp_path, FakeWorker()))


def solve(profile, name, *, right=True):
    puzzle = profile.exercises.next_puzzle(who(name), "longana")
    profile.exercises.begin(who(name), puzzle).attempt(puzzle.advice.moves[0 if right else 1].play)
    return puzzle


def tried_and_solved(profile, name):
    return profile.exercises.records(who(name))["longana"][1:3]


def test_each_person_has_their_own_whatever_their_name(opened):
    profile, odd = opened(), "x'); DROP TABLE answers;--"
    for name, right in (("Ana", True), ("ana", False), (odd, True)):
        solve(profile, name, right=right)
    assert [tried_and_solved(opened(), name) for name in ("Ana", odd, "")] == [
        (2, 1),
        (1, 1),
        (0, 0),
    ]


def test_an_answer_outlasts_a_kill(tmp_path, opened):
    script = (
        "import os, pathlib, sys; from tests.puzzles.test_answers import *;"
        "solve(Profile(pathlib.Path(sys.argv[1]), FakeWorker()), 'Ana'); os._exit(9)"
    )
    assert subprocess.run([sys.executable, "-c", script, tmp_path]).returncode == 9
    assert tried_and_solved(opened(), "Ana") == (1, 1)


def test_a_rename_takes_them_along_and_a_merge_rates_a_shared_puzzle_once(opened):
    profile = opened()
    puzzle = solve(profile, "", right=False)
    profile.people.put(Person("Ana", who("").id))
    profile.exercises.begin(who("Anita"), puzzle).attempt(puzzle.advice.best)
    solve(profile, "Anita")
    profile.people.merge(who("Anita"), into=who(""))
    assert tried_and_solved(opened(), "") == (2, 1)


def test_an_answer_given_with_the_disk_full_is_written_with_the_next(opened):
    profile = opened()
    with full_disk():
        solve(profile, "Ana")
        solve(profile, "Ana")
    assert len(profile.notices.waiting) == 1
    solve(profile, "Ana")
    assert tried_and_solved(opened(), "Ana") == (3, 3)


def test_a_database_from_before_the_puzzles_gains_their_table(tmp_path, opened):
    with closed(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(";".join((*schema._STEPS[:3], "PRAGMA user_version = 3")))
        old.executescript("INSERT INTO roster VALUES ('ana', 'Ana', NULL, 2, NULL, NULL, 0)")
    profile = opened()
    solve(profile, "Ana")
    assert profile.people.roster.called("Ana").face == 2
    assert tried_and_solved(opened(), "Ana") == (1, 1)
