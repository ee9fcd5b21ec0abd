"""The ladder and the deal of the day in the database.

Their rows follow the saves as those are written. A result is never replaced, so going back to an
earlier state of a save changes nothing. Ids sort in the order in which they were begun.
"""

import json
import secrets
from dataclasses import dataclass
from datetime import UTC, date, datetime
from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.setup import Regular
from game.people.queries import IS_THEIRS, enrol
from game.people.results import was_assisted
from game.storage.database.transaction import Transaction
from game.storage.formats.save import SavedGame
from game.storage.formats.series import DAILY_HANDS, ChallengeGame, DailyGame

_REGULARS = {regular.value: regular for regular in Regular}


class GameOutcome(StrEnum):
    """How a game of a challenge came out for the person."""

    WON = auto()
    LOST = auto()
    VOID = auto()  # won, but after its tiles had been seen in a copy


class GameOfChallenge(NamedTuple):
    """A game that has been dealt."""

    number: int
    file: str
    outcome: str | None  # None until it is over


@dataclass(frozen=True)
class Challenge:
    """A person's series of games at one table of a ladder."""

    challenge_id: str
    table: int
    partner: Regular | None
    games: tuple[GameOfChallenge, ...]
    given_up: bool = False

    @property
    def wins(self) -> int:
        return sum(game.outcome == GameOutcome.WON for game in self.games)

    @property
    def losses(self) -> int:
        return sum(game.outcome == GameOutcome.LOST for game in self.games)

    @property
    def unfinished(self) -> GameOfChallenge | None:
        return next((game for game in self.games[-1:] if game.outcome is None), None)


class Attempt(NamedTuple):
    """A person's turn at the deal of a day."""

    file: str
    margins: tuple[int, ...]  # of the hands that are over
    costs: tuple[tuple[float, ...], ...] | None = None  # of each hand's choices, once judged
    by_result: bool = False  # it was finished before days were scored by accuracy

    @property
    def is_finished(self) -> bool:
        return len(self.margins) == DAILY_HANDS


class RegularsAttempt(NamedTuple):
    """How a regular did with the deal of a day, and the moves of each hand."""

    regular: Regular
    margins: tuple[int, ...]
    moves: tuple[str, ...]


def new_id() -> str:
    """Make the id of a challenge or an attempt, which sorts after those made before it."""
    return f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}-{secrets.token_hex(4)}"


def record_game(sql: Transaction, saved: SavedGame) -> None:
    """Take in whatever is new in the save of a club game, as a `Recorder`."""
    if (game := saved.club) is None:
        return
    setup, player, file = saved.setup, saved.setup.seats[0], f"{saved.game_id}.json"
    enrol(sql, player.person, player.name)
    if isinstance(game, DailyGame):
        _follow_attempt(sql, file, player.person, game, saved.margins[:DAILY_HANDS])
        return
    partner = next((setup.seats[seat].player for seat in setup.rules.team_of(0)[1:]), None)
    sql.run(
        "INSERT OR IGNORE INTO challenges VALUES (?, ?, ?, ?, ?, 0)",
        *(game.challenge_id, player.person, setup.rules.game, game.table, partner),
    )
    _follow_challenge(sql, file, game, _outcome(sql, saved))


# The ladder


def challenges(sql: Transaction, person: str, game: str) -> list[Challenge]:
    """Return a person's challenges on one ladder, the earliest first."""
    query = f"SELECT id FROM challenges WHERE {IS_THEIRS} AND game = ? ORDER BY id"
    ids = sql.rows(query, person, game)
    return [found for (its_id,) in ids if (found := challenge(sql, its_id))]


def challenge(sql: Transaction, challenge_id: str) -> Challenge | None:
    games = sql.rows(
        "SELECT number, file, outcome FROM challenge_games WHERE challenge_id = ? ORDER BY number",
        challenge_id,
    )
    query = "SELECT ladder_table, partner, given_up FROM challenges WHERE id = ?"
    for table, partner, given_up in sql.rows(query, challenge_id):
        dealt = tuple(GameOfChallenge(*game) for game in games)
        return Challenge(challenge_id, table, _REGULARS.get(partner), dealt, bool(given_up))
    return None


def give_up(sql: Transaction, challenge_id: str) -> None:
    sql.run("UPDATE challenges SET given_up = 1 WHERE id = ?", challenge_id)


def _outcome(sql: Transaction, saved: SavedGame) -> GameOutcome | None:
    if (result := saved.match.result) is None:
        return None
    if result.side != 0:
        return GameOutcome.LOST
    return GameOutcome.VOID if was_assisted(sql, saved.game_id) else GameOutcome.WON


def _follow_challenge(
    sql: Transaction, file: str, game: ChallengeGame, outcome: GameOutcome | None
) -> None:
    sql.run(
        "INSERT INTO challenge_games VALUES (?, ?, ?, ?) ON CONFLICT (challenge_id, number)"
        " DO UPDATE SET file = excluded.file, outcome = excluded.outcome WHERE outcome IS NULL",
        *(game.challenge_id, game.number, file, outcome),
    )


# The deal of the day


def attempts(sql: Transaction, person: str, first: date, last: date) -> dict[date, Attempt]:
    """Return a person's attempts by day. Of two on one day, as after a merge, the first stands."""
    rows = sql.rows(
        "SELECT day, file, margins, costs, by_result FROM daily_attempts"
        f" WHERE {IS_THEIRS} AND day BETWEEN ? AND ? ORDER BY id DESC",
        *(person, first.isoformat(), last.isoformat()),
    )
    return {
        date.fromisoformat(day): Attempt(
            file,
            tuple(json.loads(margins)),
            tuple(map(tuple, json.loads(costs))) if costs else None,
            bool(by_result),
        )
        for day, file, margins, costs, by_result in rows
    }


def keep_costs(sql: Transaction, file: str, costs: list[list[float]]) -> None:
    """Keep what an attempt's choices cost, once, so that its score stays if the coach changes."""
    query = "UPDATE daily_attempts SET costs = ? WHERE file = ? AND costs IS NULL"
    sql.run(query, json.dumps(costs), file)


def regulars_attempts(sql: Transaction, day: date) -> list[RegularsAttempt]:
    """Return how the regulars did with a day's deal, once that has been worked out."""
    query = "SELECT regular, margins, moves FROM daily_regulars WHERE day = ?"
    return [
        RegularsAttempt(_REGULARS[regular], tuple(json.loads(margins)), tuple(json.loads(moves)))
        for regular, margins, moves in sql.rows(query, day.isoformat())
        if regular in _REGULARS
    ]


def keep_regulars_attempts(sql: Transaction, day: date, found: list[RegularsAttempt]) -> None:
    """Keep a day's attempts unless it has some, so its scores stay if the regulars improve."""
    if not regulars_attempts(sql, day):
        for regular, margins, moves in found:
            row = (day.isoformat(), regular, json.dumps(margins), json.dumps(moves))
            sql.run("INSERT INTO daily_regulars VALUES (?, ?, ?, ?)", *row)


def _follow_attempt(
    sql: Transaction, file: str, person: str, game: DailyGame, margins: tuple[int, ...]
) -> None:
    stored = sql.value("SELECT margins FROM daily_attempts WHERE id = ?", game.attempt_id)
    counted = json.loads(stored or "[]")
    if len(counted) < DAILY_HANDS:
        written = json.dumps([*counted, *margins[len(counted) :]])
        sql.run(
            "INSERT INTO daily_attempts (id, person, day, file, margins) VALUES (?, ?, ?, ?, ?)"
            " ON CONFLICT (id) DO UPDATE SET file = excluded.file, margins = excluded.margins",
            *(game.attempt_id, person, game.day.isoformat(), file, written),
        )
