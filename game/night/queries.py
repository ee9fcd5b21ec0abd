"""The nights in the database. The last row is tonight's, and it follows the saves of its games."""

import json
from dataclasses import replace
from datetime import date
from typing import Any

from game.night import night as nights
from game.night.night import Night
from game.people.queries import enrol, read_roster
from game.play.series import finished_game
from game.storage import validation
from game.storage.database.transaction import Transaction
from game.storage.formats.save import SavedGame
from game.storage.formats.series import read_past_games, write_past_game
from game.storage.formats.setup import read_setup, write_setup


def read_night(sql: Transaction) -> Night:
    stored = sql.value("SELECT night FROM nights ORDER BY rowid DESC LIMIT 1")
    return night_from(json.loads(stored)) if stored else Night()


def nights_played(sql: Transaction) -> list[Night]:
    """Return every night that has had a game finished, tonight's too, the latest first."""
    roster, rows = read_roster(sql), sql.rows("SELECT night FROM nights ORDER BY rowid DESC")
    stored = (night_from(json.loads(text)) for (text,) in rows)
    return [nights.as_now(night, roster) for night in stored if night.games]


def files_of(sql: Transaction, night_id: str) -> list[str]:
    """Return the saves of a night's games, in the order that they were played."""
    query = (
        "SELECT file FROM saves WHERE night GLOB ? AND kind IN ('unfinished', 'finished')"
        " ORDER BY played"
    )
    return [file for (file,) in sql.rows(query, f"{night_id}/*")]


def write_night(sql: Transaction, night: Night) -> None:
    """Write tonight's row. That of a night which has been ended stays."""
    document = {
        "id": night.night_id,
        "people": night.people,
        "table": night.table and write_setup(night.table),
        "sat_down": night.sat_down,
        "games": [write_past_game(game) for game in night.games],
        "dealt": night.dealt,
        "counted": night.counted,
        "seat_changes": night.seat_changes,
        "day": night.day and night.day.isoformat(),
        "short_games": night.short_games,
    }
    sql.run("DELETE FROM nights WHERE id IN ('', ?)", night.night_id)
    sql.run("INSERT INTO nights VALUES (?, ?)", night.night_id, json.dumps(document))


def night_from(document: dict[str, Any]) -> Night:
    table = document.get("table")
    return Night(
        validation.required(document, "id", str),
        validation.listed(document, "people", str),
        None if table is None else read_setup(validation.typed(table, dict, "table")),
        validation.listed(document, "sat_down", str),
        read_past_games(document.get("games")),
        validation.required(document, "dealt", int),
        validation.listed(document, "counted", int),
        validation.whole_number(document.get("seat_changes")) or 0,
        _read_day(document.get("day")),
        document.get("short_games") is True,
    )


def _read_day(stored: object) -> date | None:
    try:
        return date.fromisoformat(str(stored))
    except ValueError:
        return None


def record_game(sql: Transaction, saved: SavedGame) -> None:
    """Note who has sat down at one of tonight's games, and its result, as a `Recorder`."""
    if saved.night is None:
        return
    stored, (night_id, number) = read_night(sql), saved.night
    if night_id != stored.night_id or number in stored.counted:
        return
    for seat in saved.setup.humans:
        enrol(sql, saved.setup.seats[seat].person, saved.setup.names[seat])
    roster = read_roster(sql)
    night = before = nights.as_now(stored, roster)
    table, game = roster.labelled(saved.setup), finished_game(saved)
    # Otherwise the table stays as it is, since it may have been laid for the next game.
    if number == night.dealt and (game or len(saved.earlier_seats) > night.seat_changes):
        night = replace(nights.with_table(night, table), seat_changes=len(saved.earlier_seats))
    night = nights.with_players(night, table)
    if game:
        night = nights.with_game(night, number, roster.labelled_game(game))
    if night != before:
        write_night(sql, night)
