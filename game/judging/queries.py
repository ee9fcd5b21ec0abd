"""The coach's answers, and each person's hands and mistakes, in the database.

A person has one row for a deal: the first time that they finished it. So a game that is copied, or
dealt again from its seed, counts once.
"""

import json
from typing import NamedTuple

from game.judging.questions import COACH_VERSION
from game.people.queries import IS_THEIRS
from game.saves.queries import read_summary
from game.saves.summary import SaveSummary
from game.storage.database.transaction import Transaction


class OwnHand(NamedTuple):
    """A finished hand, as one person played it."""

    person: str  # their id
    deal: str  # a digest
    game: str
    game_id: str
    hand: int
    seat: int
    played: int  # when, in seconds
    helped: bool
    points: float  # that it gained their side over the average other side
    tranca: str | None  # "won", "lost" or "tied", if it ended in one


class Findings(NamedTuple):
    """What the coach made of such a hand."""

    coach: int  # its version
    deal_points: float  # that the deal promised
    hinted: int  # how many choices came after a hint. They are the last of the `losses`.
    losses: list[list[float]]  # for each first try: its cost, then that of each regular's move


class MistakeRow(NamedTuple):
    """A clear mistake on a first, unhinted try."""

    key: str  # of its judgement
    kind: str
    cost: float
    game_id: str
    hand: int
    seat: int
    step: int
    played: int  # when, in seconds


_HAND = ", ".join(OwnHand._fields)


# The coach's answers


def answer(sql: Transaction, key: str) -> str | None:
    """Return the answer to a question, unless it was an earlier coach's."""
    query = "SELECT answer FROM judgements WHERE key = ? AND coach >= ?"
    found: str | None = sql.value(query, key, COACH_VERSION)
    return found


def put_answer(sql: Transaction, key: str, text: str) -> None:
    sql.run("INSERT OR REPLACE INTO judgements VALUES (?, ?, ?)", key, COACH_VERSION, text)


# Games


def hands_taken_in(sql: Transaction, game_id: str) -> int:
    return int(sql.value("SELECT hands FROM judged_games WHERE id = ?", game_id) or 0)


def put_game(sql: Transaction, game_id: str, hands: int, save: str) -> None:
    """Keep a game's moves, so that its positions outlast its file."""
    sql.run("INSERT OR REPLACE INTO judged_games VALUES (?, ?, ?)", game_id, hands, save)


def save_of(sql: Transaction, game_id: str) -> str:
    return str(sql.value("SELECT save FROM judged_games WHERE id = ?", game_id) or "")


def saves_not_taken_in(sql: Transaction, game: str) -> list[tuple[str, SaveSummary]]:
    """Return the files with finished hands of that game that aren't here, the latest first."""
    rows = sql.rows(
        "SELECT file, kind, saves.hands, played, summary FROM saves"
        " LEFT JOIN judged_games ON id = substr(file, 1, length(file) - 5)"
        " WHERE kind IN ('unfinished', 'finished') AND game = ?"
        " AND saves.hands > coalesce(judged_games.hands, 0) ORDER BY played DESC, file DESC",
        game,
    )
    return [(file, summary) for file, *stored in rows if (summary := read_summary(*stored))]


# Hands


def add_hand(sql: Transaction, hand: OwnHand) -> None:
    """Add a hand to those that wait to be judged, unless its person has had that deal before."""
    marks = ", ".join("?" * len(hand))
    sql.run(f"INSERT OR IGNORE INTO own_hands ({_HAND}) VALUES ({marks})", *hand)


def waiting(sql: Transaction, most: int) -> list[OwnHand]:
    """Return hands that have yet to be judged, the latest first."""
    query = f"SELECT {_HAND} FROM own_hands WHERE coach IS NULL ORDER BY played DESC LIMIT ?"
    return [OwnHand(*row) for row in sql.rows(query, most)]


def reopen_outdated(sql: Transaction, most: int) -> None:
    """Have the latest hands that an earlier coach judged wait to be judged again."""
    sql.run(
        "UPDATE own_hands SET coach = NULL WHERE coach < ?"
        " AND rowid IN (SELECT rowid FROM own_hands ORDER BY played DESC LIMIT ?)",
        *(COACH_VERSION, most),
    )


def count_waiting(sql: Transaction, person: str, game: str) -> int:
    query = f"SELECT count(*) FROM own_hands WHERE coach IS NULL AND {IS_THEIRS} AND game = ?"
    return int(sql.value(query, person, game))


def latest_game(sql: Transaction, person: str) -> str | None:
    """Return which game that person last finished a hand of."""
    query = f"SELECT game FROM own_hands WHERE {IS_THEIRS} ORDER BY played DESC LIMIT 1"
    found: str | None = sql.value(query, person)
    return found


def put_findings(
    sql: Transaction, hand: OwnHand, findings: Findings, mistakes: list[MistakeRow]
) -> None:
    """Keep what the coach made of a hand, in place of anything that an earlier coach did."""
    place, where = (hand.game_id, hand.hand, hand.seat), "game_id = ? AND hand = ? AND seat = ?"
    sql.run(
        f"UPDATE own_hands SET coach = ?, deal_points = ?, hinted = ?, losses = ? WHERE {where}",
        *(*findings[:-1], json.dumps(findings.losses), *place),
    )
    sql.run(f"DELETE FROM mistakes WHERE {where}", *place)
    for each in mistakes:
        row = (*place, each.step, each.key, each.kind, each.cost)
        sql.run("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def judged_hands(
    sql: Transaction, person: str, game: str, most: int
) -> list[tuple[OwnHand, Findings]]:
    """Return that person's latest hands that this coach has judged, the earliest of them first."""
    rows = sql.rows(
        f"SELECT {_HAND}, coach, deal_points, hinted, losses FROM own_hands"
        f" WHERE {IS_THEIRS} AND game = ? AND coach >= ? ORDER BY played DESC, hand DESC LIMIT ?",
        *(person, game, COACH_VERSION, most),
    )
    first_of_deal: dict[str, tuple[OwnHand, Findings]] = {}  # merged people may share a deal
    for *facts, coach, deal_points, hinted, losses in reversed(rows):
        hand, findings = OwnHand(*facts), Findings(coach, deal_points, hinted, json.loads(losses))
        first_of_deal.setdefault(hand.deal, (hand, findings))
    return list(first_of_deal.values())


def mistakes(sql: Transaction, person: str, game: str, most: int) -> list[MistakeRow]:
    """Return the mistakes in that person's latest `most` judged hands, the earliest first."""
    rows = sql.rows(
        "SELECT key, kind, cost, game_id, hand, seat, step, played FROM ("
        f" SELECT game_id, hand, seat, played FROM own_hands WHERE {IS_THEIRS}"
        " AND game = ? AND coach >= ? ORDER BY played DESC, hand DESC LIMIT ?"
        ") JOIN mistakes USING (game_id, hand, seat) ORDER BY played, hand, step",
        *(person, game, COACH_VERSION, most),
    )
    return [MistakeRow(*row) for row in rows]
