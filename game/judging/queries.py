"""The coach's answers, and each person's hands and mistakes, in the database.

A person has one row for a deal: the first time that they finished it. So a game that is copied, or
dealt again from its seed, counts once.
"""

import json
from typing import NamedTuple

from game.people import queries as roster
from game.people.roster import person_key
from game.storage.database.transaction import Transaction


class OwnHand(NamedTuple):
    """A finished hand, as one person played it."""

    person: str  # their key on the roster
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
    found: str | None = sql.value("SELECT answer FROM judgements WHERE key = ?", key)
    return found


def put_answer(sql: Transaction, key: str, coach: int, text: str) -> None:
    sql.run("INSERT OR REPLACE INTO judgements VALUES (?, ?, ?)", key, coach, text)


# Games


def hands_taken_in(sql: Transaction, game_id: str) -> int:
    return int(sql.value("SELECT hands FROM judged_games WHERE id = ?", game_id) or 0)


def put_game(sql: Transaction, game_id: str, hands: int, save: str) -> None:
    """Keep a game's moves, so that its positions outlast its file."""
    sql.run("INSERT OR REPLACE INTO judged_games VALUES (?, ?, ?)", game_id, hands, save)


def save_of(sql: Transaction, game_id: str) -> str:
    return str(sql.value("SELECT save FROM judged_games WHERE id = ?", game_id) or "")


def counted_for(sql: Transaction, game_id: str) -> dict[int, set[str]]:
    """By hand, the people whom the statistics have as playing it."""
    people: dict[int, set[str]] = {}
    for hand, name in sql.rows("SELECT hand, name FROM hands WHERE game_id = ?", game_id):
        people.setdefault(hand, set()).add(person_key(name))
    return people


def saves_not_taken_in(sql: Transaction, name: str, game: str) -> list[str]:
    """The files in which that person has finished hands that aren't here, the latest first."""
    person, present_name = roster.present_key(sql, name), roster.read(sql).present_name
    files = []
    for file, text, taken in sql.rows(
        "SELECT file, summary, hands FROM saves"
        " LEFT JOIN judged_games ON id = substr(file, 1, length(file) - 5)"
        " WHERE kind IN ('unfinished', 'finished') ORDER BY modified DESC, file DESC"
    ):
        try:
            summary = json.loads(text)
            finished = max(summary["hand"] - (not summary["over"]), summary["has_results"])
            if summary["game"] != game or finished <= (taken or 0):
                continue
            names = (seat["name"] for seat in summary["seats"] if seat["player"] == "human")
            if person in (person_key(present_name(each)) for each in names):
                files.append(file)
        except (ValueError, KeyError, TypeError):  # a later release's, or damage
            continue
    return files


# Hands


def add_hand(sql: Transaction, hand: OwnHand) -> None:
    """It waits to be judged, unless its person has played that deal before."""
    marks = ", ".join("?" * len(hand))
    sql.run(f"INSERT OR IGNORE INTO own_hands ({_HAND}) VALUES ({marks})", *hand)


def waiting(sql: Transaction, most: int) -> list[OwnHand]:
    """Hands that have yet to be judged, the latest first."""
    query = f"SELECT {_HAND} FROM own_hands WHERE coach IS NULL ORDER BY played DESC LIMIT ?"
    return [OwnHand(*row) for row in sql.rows(query, most)]


def count_waiting(sql: Transaction, name: str, game: str) -> int:
    query = "SELECT count(*) FROM own_hands WHERE coach IS NULL AND person = ? AND game = ?"
    return int(sql.value(query, roster.present_key(sql, name), game))


def latest_game(sql: Transaction, name: str) -> str | None:
    """Which game that person last finished a hand of."""
    query = "SELECT game FROM own_hands WHERE person = ? ORDER BY played DESC LIMIT 1"
    found: str | None = sql.value(query, roster.present_key(sql, name))
    return found


def put_findings(
    sql: Transaction, hand: OwnHand, findings: Findings, mistakes: list[MistakeRow]
) -> None:
    """The hand is found by its place in its game, since its person may have been renamed."""
    place, where = (hand.game_id, hand.hand, hand.seat), "game_id = ? AND hand = ? AND seat = ?"
    sql.run(
        f"UPDATE own_hands SET coach = ?, deal_points = ?, hinted = ?, losses = ? WHERE {where}",
        *(*findings[:-1], json.dumps(findings.losses), *place),
    )
    for each in mistakes:
        row = (*place, each.step, each.key, each.kind, each.cost)
        sql.run("INSERT OR REPLACE INTO mistakes VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def judged_hands(
    sql: Transaction, name: str, game: str, most: int
) -> list[tuple[OwnHand, Findings]]:
    """That person's latest judged hands, the earliest of them first."""
    rows = sql.rows(
        f"SELECT {_HAND}, coach, deal_points, hinted, losses FROM own_hands"
        " WHERE person = ? AND game = ? AND coach IS NOT NULL"
        " ORDER BY played DESC, hand DESC LIMIT ?",
        *(roster.present_key(sql, name), game, most),
    )
    return [
        (OwnHand(*hand), Findings(coach, deal_points, hinted, json.loads(losses)))
        for *hand, coach, deal_points, hinted, losses in reversed(rows)
    ]


def mistakes(sql: Transaction, name: str, game: str) -> list[MistakeRow]:
    """The earliest first."""
    rows = sql.rows(
        "SELECT key, kind, cost, game_id, hand, seat, step, played"
        " FROM own_hands JOIN mistakes USING (game_id, hand, seat)"
        " WHERE person = ? AND game = ? ORDER BY played, hand, step",
        *(roster.present_key(sql, name), game),
    )
    return [MistakeRow(*row) for row in rows]
