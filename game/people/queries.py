"""The roster in the database. Anyone with results is on it, whether or not they have a row."""

import unicodedata
from dataclasses import replace
from typing import Any

from game.people.roster import Member, OwnColour, Roster, person_key
from game.storage.database import chores
from game.storage.database.chores import Chore
from game.storage.database.transaction import Transaction
from game.storage.formats.preferences import CHOICES
from game.storage.formats.statistics import GameRecord


def read(sql: Transaction) -> Roster:
    members = {key: Member(name) for key, name in sql.rows("SELECT person, name FROM people")}
    for key, removed, *row in sql.rows(
        "SELECT person, removed, name, colour, face, tiles, text FROM roster"
    ):
        members[key] = _member(*row)
        if removed:
            del members[key]
    in_order = sorted(members, key=lambda key: unicodedata.normalize("NFD", key))
    return Roster(tuple(members[key] for key in in_order), _earlier_names(sql))


def put(sql: Transaction, member: Member, *, removed: bool = False) -> None:
    """Add or change a person. Someone who is `removed` keeps their results."""
    key = person_key(member.name)
    sql.run(
        "INSERT OR REPLACE INTO roster VALUES (?, ?, ?, ?, ?, ?, ?)",
        *(key, member.name, member.colour, member.face, member.tiles, member.text, removed),
    )
    sql.run("UPDATE people SET name = ? WHERE person = ?", member.name, key)
    sql.run("DELETE FROM earlier_names WHERE person = ?", key)  # the name is in use again
    chores.add(sql, Chore.BACK_UP)


def rename(sql: Transaction, old: str, member: Member) -> None:
    """Give `member` all that `old` has played. If `member` has results too, that is a merge."""
    old_key, key = person_key(old), person_key(member.name)
    for table in ("hands", "results", "earlier_names"):
        for (name,) in sql.rows(f"SELECT DISTINCT name FROM {table}"):
            if person_key(name) == old_key:
                sql.run(f"UPDATE {table} SET name = ? WHERE name = ?", member.name, name)
    if old_key != key:
        _move_totals(sql, old_key, key)
        _move_own_hands(sql, old_key, key)
        for table in ("challenges", "daily_attempts", "answers"):
            sql.run(f"UPDATE {table} SET person = ? WHERE person = ?", key, old_key)
        sql.run("DELETE FROM roster WHERE person = ?", old_key)
        if old_key:  # the next to play without a name may be somebody else
            sql.run("INSERT OR REPLACE INTO earlier_names VALUES (?, ?)", old_key, member.name)
    put(sql, member)


def with_present_names(sql: Transaction, record: GameRecord) -> GameRecord:
    """For a game that was begun, or is being counted again, under a name that has since changed."""
    present_name = Roster(renamed=_earlier_names(sql)).present_name
    hands = tuple(replace(line, name=present_name(line.name)) for line in record.hands)
    result = tuple(replace(line, name=present_name(line.name)) for line in record.result)
    return replace(record, hands=hands, result=result)


def present_key(sql: Transaction, name: str) -> str:
    """The key of whoever has or had that name."""
    return person_key(Roster(renamed=_earlier_names(sql)).present_name(name))


def _earlier_names(sql: Transaction) -> dict[str, str]:
    return dict(sql.rows("SELECT person, name FROM earlier_names"))


def _move_totals(sql: Transaction, old_key: str, key: str) -> None:
    sql.run(
        "INSERT INTO totals SELECT ?, game, figure, opponent, count FROM totals WHERE person = ?"
        " ON CONFLICT (person, game, figure, opponent)"
        " DO UPDATE SET count = count + excluded.count",
        *(key, old_key),
    )
    sql.run(
        "INSERT INTO people SELECT ?, name, played FROM people WHERE person = ?"
        " ON CONFLICT (person) DO UPDATE SET played = max(played, excluded.played)",
        *(key, old_key),
    )
    sql.run("DELETE FROM totals WHERE person = ?", old_key)
    sql.run("DELETE FROM people WHERE person = ?", old_key)


def _move_own_hands(sql: Transaction, old_key: str, key: str) -> None:
    """Of a deal that both have played, the earlier hand stays."""
    sql.run(
        "DELETE FROM own_hands WHERE person = ? AND played > (SELECT played FROM own_hands AS other"
        " WHERE other.person = ? AND other.deal = own_hands.deal)",
        *(key, old_key),
    )
    sql.run("UPDATE OR IGNORE own_hands SET person = ? WHERE person = ?", key, old_key)
    sql.run("DELETE FROM own_hands WHERE person = ?", old_key)


def _member(name: str, colour: Any, face: Any, tiles: Any, text: Any) -> Member:
    """A choice that only a later release knows counts as none."""
    return Member(
        name,
        OwnColour(colour) if colour in list(OwnColour) else None,
        face if isinstance(face, int) and face >= 0 else None,
        tiles if tiles in CHOICES["tiles"] else None,
        text if text in CHOICES["text"] else None,
    )
