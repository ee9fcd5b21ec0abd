"""The index of the saves: a summary of each file, which can always be made again from it."""

import json
from datetime import datetime
from typing import Any

from game.saves.summary import SaveKind, SaveSummary
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.series import (
    NightGame,
    read_club_game,
    read_night_game,
    write_club_game,
    write_night_game,
)
from game.storage.formats.setup import read_setup, write_setup
from game.storage.json_files import Stamp

Row = tuple[str, SaveSummary | None]  # a file, with None if its summary can't be read

_LATEST_FIRST = "ORDER BY played DESC, file DESC"


def put(sql: Transaction, file: str, stamp: Stamp, summary: SaveSummary) -> None:
    night = summary.night and _night_key(summary.night)
    facts = (summary.kind, summary.played_at, summary.setup.rules.game, summary.hands_finished)
    row = (summary.kind is SaveKind.EXAMPLE, file, *stamp, *facts, night)
    sql.run(
        "INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        *row,
        json.dumps(_written(summary)),
    )


def remove(sql: Transaction, file: str, *, is_example: bool = False) -> None:
    sql.run("DELETE FROM saves WHERE is_example = ? AND file = ?", is_example, file)


def played_at(sql: Transaction, file: str) -> float | None:
    query = "SELECT played FROM saves WHERE is_example = 0 AND file = ?"
    found: float | None = sql.value(query, file)
    return found


def count(sql: Transaction, kind: SaveKind) -> int:
    return int(sql.value("SELECT count(*) FROM saves WHERE kind = ?", kind))


def page(sql: Transaction, kind: SaveKind, first: int, length: int) -> list[Row]:
    """Return part of one list, the most recently played first."""
    return _rows(sql, f"kind = ? {_LATEST_FIRST} LIMIT ? OFFSET ?", kind, length, first)


def of_file(sql: Transaction, file: str) -> list[Row]:
    return _rows(sql, "is_example = 0 AND file = ?", file)


def latest_free_game(sql: Transaction, game: str) -> list[Row]:
    """Return the latest unfinished game of that kind that is no part of a night or the club."""
    is_free = "night IS NULL AND json_extract(summary, '$.club') IS NULL"
    where = f"kind = ? AND game = ? AND {is_free} {_LATEST_FIRST} LIMIT 1"
    return _rows(sql, where, SaveKind.UNFINISHED, game)


def unfinished_in_night(sql: Transaction, game: NightGame) -> list[Row]:
    where = f"night = ? AND +kind = ? {_LATEST_FIRST} LIMIT 1"
    return _rows(sql, where, _night_key(game), SaveKind.UNFINISHED)


def stamps(sql: Transaction, after: str, length: int, *, is_example: bool) -> dict[str, Stamp]:
    """Return the next files in the order of their names, as they were when indexed."""
    rows = sql.rows(
        "SELECT file, modified, size FROM saves WHERE is_example = ? AND file > ?"
        " ORDER BY file LIMIT ?",
        *(is_example, after, length),
    )
    return {file: Stamp(modified, size) for file, modified, size in rows}


def _rows(sql: Transaction, where: str, *parameters: object) -> list[Row]:
    rows = sql.rows(
        f"SELECT file, kind, hands, played, summary FROM saves WHERE {where}", *parameters
    )
    return [(file, read_summary(*stored)) for file, *stored in rows]


def _night_key(game: NightGame) -> str:
    return f"{game.night_id}/{game.number}"


def _written(summary: SaveSummary) -> dict[str, Any]:
    return write_setup(summary.setup) | {
        "title": summary.title,
        "date": summary.date and summary.date.isoformat(),
        "hand": summary.hand,
        "over": summary.over,
        "scores": summary.scores,
        "club": summary.club and write_club_game(summary.club),
        "night": summary.night and write_night_game(summary.night),
    }


def read_summary(kind: str, hands_finished: int, played: float, text: str) -> SaveSummary | None:
    """Read a row's summary, or return None if it is damaged or is of a later release's game."""
    try:
        stored = json.loads(text)
        setup = read_setup(stored)
        return SaveSummary(
            SaveKind(kind),
            stored["title"],
            datetime.fromisoformat(stored["date"]) if stored["date"] else None,
            setup,
            stored["hand"],
            stored["over"],
            tuple(stored["scores"]),
            hands_finished,
            read_club_game(stored["club"], setup),
            read_night_game(stored["night"]),
            played,
        )
    except (FileError, ValueError, KeyError, TypeError):
        return None
