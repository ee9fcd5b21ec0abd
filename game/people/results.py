"""Each game's record in the database: its hands and its result, for each person in it.

A record has the id of its save, and a hand or result replaces its earlier self, so none can count
twice. Games that began with the same deal, as a copy and its original did, share an origin.
"""

import json
from dataclasses import replace
from typing import NamedTuple

from game.people import queries as roster
from game.people import totals
from game.saves import queries as save_index
from game.storage.database.transaction import Transaction
from game.storage.formats.statistics import GameRecord, GameStatistic, HandStatistic
from game.storage.json_files import Stamp


class Report(NamedTuple):
    """Some hands of one game, with its result if they reach it."""

    game_id: str
    origin: str  # empty if unknown
    played: int  # when, in nanoseconds
    record: GameRecord


def add_hand(sql: Transaction, report: Report) -> None:
    """Count a hand that has just ended.

    If a copy of the game has got this far before, the tiles were known, and that is help.
    """
    old, new = _get(sql, report), report.record
    numbers = {line.hand for line in new.hands}
    hands = (*(line for line in old.hands if line.hand not in numbers), *new.hands)
    seen_before = max(_hands_in_copies(sql, report), default=0) >= min(numbers)
    assisted = old.assisted or new.assisted or seen_before or _copy_has_result(sql, report)
    _put(sql, report, old, replace(new, hands=hands, assisted=assisted))


def add_hand_once(sql: Transaction, report: Report) -> None:
    """Count a hand that a save says is uncounted, unless it has been counted since."""
    counted = {line.hand for line in _get(sql, report).hands}
    if counted.isdisjoint(line.hand for line in report.record.hands):
        add_hand(sql, report)


def add_missing(sql: Transaction, report: Report) -> None:
    """Count what the database lacks of this report. What it has already is never changed."""
    old, new = _get(sql, report), report.record
    counted = {line.hand for line in old.hands} | _hands_in_copies(sql, report)
    hands = (*old.hands, *(line for line in new.hands if line.hand not in counted))
    merged = replace(old, hands=hands)
    if not old.result:
        assisted = old.assisted or new.assisted or _copy_has_result(sql, report)
        merged = replace(merged, result=new.result, assisted=assisted)
    if merged != old and (merged.hands or merged.result):
        _put(sql, report, old, merged)


def import_file(sql: Transaction, file: str, stamp: Stamp, record: GameRecord) -> None:
    """Bring in a version 1 file, which has the same name as its game's save."""
    # The origin comes afterwards, so that the file counts just as it did in version 1.
    add_missing(sql, Report(game_id_of(file), "", stamp.modified, record))
    learn_origin(sql, game_id_of(file), save_index.origin_of_file(sql, file))
    sql.run("INSERT OR REPLACE INTO imported VALUES (?, ?, ?)", file, *stamp)


def imported_stamps(sql: Transaction, after: str, length: int) -> dict[str, Stamp]:
    """The next version 1 files in the order of their names, as they were when brought in."""
    rows = sql.rows("SELECT * FROM imported WHERE file > ? ORDER BY file LIMIT ?", after, length)
    return {file: Stamp(modified, size) for file, modified, size in rows}


def learn_origin(sql: Transaction, game_id: str, origin: str) -> None:
    """For a record from version 1, which kept none."""
    sql.run("UPDATE games SET origin = ? WHERE id = ? AND origin = ''", origin, game_id)


def has_result(sql: Transaction, game_id: str) -> bool:
    return bool(sql.rows("SELECT 1 FROM results WHERE game_id = ? LIMIT 1", game_id))


def game_id_of(file: str) -> str:
    return file.rpartition(".")[0]


_COPIES = "(SELECT id FROM games WHERE origin = ? AND origin != '' AND id != ?)"


def _hands_in_copies(sql: Transaction, report: Report) -> set[int]:
    query = f"SELECT DISTINCT hand FROM hands WHERE game_id IN {_COPIES}"
    return {hand for (hand,) in sql.rows(query, report.origin, report.game_id)}


def _copy_has_result(sql: Transaction, report: Report) -> bool:
    query = f"SELECT 1 FROM results WHERE game_id IN {_COPIES} LIMIT 1"
    return bool(sql.rows(query, report.origin, report.game_id))


def _get(sql: Transaction, report: Report) -> GameRecord:
    """The game's record so far, which may be empty."""
    game_id, its_lines = report.game_id, "WHERE game_id = ? ORDER BY line"
    if not (found := sql.rows("SELECT game, assisted FROM games WHERE id = ?", game_id)):
        return GameRecord(report.record.game)
    [(game, assisted)] = found
    hands = sql.rows(f"SELECT name, hand, won, capicua FROM hands {its_lines}", game_id)
    results = sql.rows(f"SELECT name, won, pollona, against FROM results {its_lines}", game_id)
    return GameRecord(
        game,
        bool(assisted),
        tuple(
            HandStatistic(name, hand, bool(won), bool(capicua))
            for name, hand, won, capicua in hands
        ),
        tuple(
            GameStatistic(name, bool(won), bool(pollona), tuple(json.loads(against)))
            for name, won, pollona, against in results
        ),
    )


def _put(sql: Transaction, report: Report, old: GameRecord, new: GameRecord) -> None:
    game_id, new = report.game_id, roster.with_present_names(sql, new)
    sql.run(
        "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET game = excluded.game, assisted = excluded.assisted",
        *(game_id, new.game, report.origin, new.assisted),
    )
    learn_origin(sql, game_id, report.origin)
    sql.run("DELETE FROM hands WHERE game_id = ?", game_id)
    sql.run("DELETE FROM results WHERE game_id = ?", game_id)
    for line, hand in enumerate(new.hands):
        row = (game_id, line, hand.name, hand.hand, hand.won, hand.capicua)
        sql.run("INSERT INTO hands VALUES (?, ?, ?, ?, ?, ?)", *row)
    for line, result in enumerate(new.result):
        facts = (result.name, result.won, result.pollona, json.dumps(result.against))
        sql.run("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?)", game_id, line, *facts)
    totals.follow(sql, old, new, report.played)
