"""The index of the saves: a summary of each file, which can always be made again from it."""

import json
from dataclasses import replace
from datetime import datetime
from typing import Any

from game.engine.setup import Setup
from game.saves.summary import ClubProgress, SaveKind, SaveSummary
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.series import read_club_game, write_club_game
from game.storage.formats.setup import read_setup, write_setup
from game.storage.json_files import Stamp


def put(sql: Transaction, file: str, stamp: Stamp, summary: SaveSummary) -> None:
    """A club game's result is taken in with it, so that whatever is indexed has been counted."""
    if summary.club and file != f"{summary.club.game_id}.json":  # copied by hand
        summary = replace(summary, club=None)
    if summary.club:
        from game.club import queries as club  # the menu needn't wait for it

        club.follow(sql, file, summary.setup, summary.club)
    is_example, written = summary.kind is SaveKind.EXAMPLE, json.dumps(_write_summary(summary))
    row = (is_example, file, *stamp, summary.kind, summary.origin, written)
    sql.run("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def remove(sql: Transaction, file: str, *, is_example: bool = False) -> None:
    sql.run("DELETE FROM saves WHERE is_example = ? AND file = ?", is_example, file)


def retitle(sql: Transaction, file: str, title: str) -> None:
    """The stamp stays, so a file that has changed in other ways too is still read again."""
    where = "WHERE is_example = 0 AND file = ?"
    if stored := sql.value(f"SELECT summary FROM saves {where}", file):
        written = json.dumps(json.loads(stored) | {"title": title})
        sql.run(f"UPDATE saves SET summary = ? {where}", written, file)


def origin_of_file(sql: Transaction, file: str) -> str:
    """Empty if the save isn't in the index."""
    return str(sql.value("SELECT origin FROM saves WHERE is_example = 0 AND file = ?", file) or "")


def count(sql: Transaction, kind: SaveKind) -> int:
    return int(sql.value("SELECT count(*) FROM saves WHERE kind = ?", kind))


def page(
    sql: Transaction, kind: SaveKind, first: int, length: int
) -> list[tuple[str, SaveSummary | None]]:
    """Part of one list, the latest first, by file. None for a summary that can't be read."""
    rows = sql.rows(
        "SELECT file, origin, summary FROM saves WHERE kind = ?"
        " ORDER BY modified DESC, file DESC LIMIT ? OFFSET ?",
        *(kind, length, first),
    )
    return [(file, _read_summary(kind, origin, summary)) for file, origin, summary in rows]


def summary_of_file(sql: Transaction, file: str) -> SaveSummary | None:
    query = "SELECT kind, origin, summary FROM saves WHERE is_example = 0 AND file = ?"
    for kind, origin, summary in sql.rows(query, file):
        return _read_summary(SaveKind(kind), origin, summary)
    return None


def stamps(sql: Transaction, after: str, length: int, *, is_example: bool) -> dict[str, Stamp]:
    """The next files in the order of their names, as they were when indexed."""
    rows = sql.rows(
        "SELECT file, modified, size FROM saves WHERE is_example = ? AND file > ?"
        " ORDER BY file LIMIT ?",
        *(is_example, after, length),
    )
    return {file: Stamp(modified, size) for file, modified, size in rows}


def _write_summary(summary: SaveSummary) -> dict[str, Any]:
    return write_setup(summary.setup) | {
        "title": summary.title,
        "date": summary.date and summary.date.isoformat(),
        "hand": summary.hand,
        "over": summary.over,
        "scores": summary.scores,
        "has_results": summary.has_results,
        "club": summary.club and _write_club_progress(summary.club),
    }


def _write_club_progress(progress: ClubProgress) -> dict[str, Any]:
    return vars(progress) | {"game": write_club_game(progress.game)}


def _read_club_progress(stored: dict[str, Any] | None, setup: Setup) -> ClubProgress | None:
    if stored and (game := read_club_game(stored["game"], setup)):
        return ClubProgress(game, stored["game_id"], tuple(stored["margins"]), stored["won"])
    return None


def _read_summary(kind: SaveKind, origin: str, text: str) -> SaveSummary | None:
    try:
        stored = json.loads(text)
        date = datetime.fromisoformat(stored["date"]) if stored["date"] else None
        setup = read_setup(stored)
        return SaveSummary(
            kind,
            stored["title"],
            date,
            setup,
            stored["hand"],
            stored["over"],
            tuple(stored["scores"]),
            stored["has_results"],
            origin,
            _read_club_progress(stored.get("club"), setup),
        )
    except (FileError, ValueError, KeyError, TypeError):  # a later release's game, or damage
        return None
