"""Choosing a puzzle after ten years of play, against one: python -m tests.benchmarks.ten_years

A year is 7,000 judged hands with two mistakes each, and 1,800 answers each to puzzles and to
mistakes. The same folders' rows are read by this program and by release 07d9512.
"""

import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from random import Random

from game.puzzles.puzzle_file import shipped_puzzles
from game.storage.database import schema
from game.storage.database.database import FILE_NAME
from tests.benchmarks.releases import tree_of
from tests.support.paths import ROOT

HANDS, ANSWERS = 7000, 1800  # a year
TIMING = """
import pathlib, statistics, sys, timeit
from game.profile.profile import Profile
profile = Profile(pathlib.Path(sys.argv[1]), None)
ana = profile.people.roster.called("Ana") if hasattr(profile, "store") else "Ana"
times = timeit.repeat(lambda: profile.exercises.next_puzzle(ana, "cuban"), number=1, repeat=21)
print(1000 * statistics.median(times))
"""


def fill(folder, years):
    """In the database's version 5, which both programs open."""
    rng, puzzles = Random(1), shipped_puzzles("cuban")
    folder.mkdir()
    with closing(sqlite3.connect(folder / FILE_NAME)) as sql, sql:
        sql.executescript(";".join((*schema._STEPS[:5], "PRAGMA user_version = 5")))
        sql.execute("INSERT INTO roster VALUES ('ana', 'Ana', NULL, NULL, NULL, NULL, 0)")
        for number in range(years * HANDS):
            place = (f"game {number // 7}", number % 7 + 1, 0)
            hand = ("ana", f"deal {number}", "cuban", *place, number, 0, 0, None, 1, 0, 0, "[]")
            sql.execute(f"INSERT INTO own_hands VALUES ({', '.join('?' * len(hand))})", hand)
            for step in (4, 12):
                mistake = (*place, step, f"{number} {step}", "i_pass", rng.uniform(3, 20))
                sql.execute("INSERT INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?)", mistake)
        for number in range(years * ANSWERS):
            puzzle, day = rng.choice(puzzles), date(2020, 1, 1) + timedelta(number // 5)
            for exercise, item in (("puzzle", puzzle.hand.id), ("mistake", f"{number} 4")):
                answer = (
                    exercise,
                    item,
                    puzzle.theme,
                    puzzle.difficulty,
                    rng.random() < 0.7,
                    str(day),
                )
                sql.execute(
                    "INSERT INTO answers VALUES (NULL, 'ana', ?, 'cuban', ?, ?, ?, ?, ?)", answer
                )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for years in (1, 10):
            fill(Path(scratch, str(years)), years)
        for name, tree in (("07d9512", tree_of("07d9512")), ("today", ROOT)):
            one, ten = (
                float(
                    subprocess.check_output(
                        [sys.executable, "-c", TIMING, f"{scratch}/{years}"], cwd=tree
                    )
                )
                for years in (1, 10)
            )
            print(
                f"{name:8} one year {one:6.1f} ms, ten years {ten:6.1f} ms: {ten / one:.2f} times"
            )
