"""The format of what a save is part of: a series with its earlier games, a night, or the club."""

from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import date
from typing import Any, NamedTuple

from game.engine.setup import Setup
from game.engine.variants.cuban import Cuban
from game.people.roster import person_key
from game.storage import validation
from game.storage.errors import Fault, FileError

DAILY_HANDS = 4
# Each seat opens once, whoever wins, and four hands never reach the target.
DAILY_RULES = Cuban(target=1000, next_opener="rotate")


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game finished earlier tonight. It goes by names, since people change seats."""

    sides: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    winner: int  # a side
    games: int  # what it was worth
    pollona: bool
    game: str = ""  # which of the games it was; empty if that wasn't recorded
    computers: tuple[str, ...] = ()  # those of the names that the computer played

    def was_won_by(self, name: str) -> bool:
        return person_key(name) in map(person_key, self.sides[self.winner])


class NightGame(NamedTuple):
    """The night with friends that a game belongs to, and its number there."""

    night_id: str
    number: int


@dataclass(frozen=True, slots=True)
class ChallengeGame:
    """One game of a challenge on the ladder. The tables and the games are numbered from 1."""

    challenge_id: str
    table: int
    number: int


@dataclass(frozen=True, slots=True)
class DailyGame:
    """One person's turn at the deal of a day."""

    attempt_id: str
    day: date


ClubGame = ChallengeGame | DailyGame


def write_club_game(game: ClubGame) -> dict[str, Any]:
    if isinstance(game, DailyGame):
        return {"id": game.attempt_id, "day": game.day.isoformat()}
    return {"id": game.challenge_id, "table": game.table, "number": game.number}


def read_club_game(stored: object, setup: Setup) -> ClubGame | None:
    """None if there is none, or it makes no sense at that table: the game is then free play."""
    with suppress(FileError, ValueError):
        entry = validation.typed(stored, dict, "club")
        its_id = validation.required(entry, "id", str)
        if not its_id or setup.humans != (0,):
            return None
        if "day" in entry:
            day = date.fromisoformat(validation.required(entry, "day", str))
            return DailyGame(its_id, day) if setup.rules == DAILY_RULES else None
        table, number = (validation.required(entry, key, int) for key in ("table", "number"))
        if 0 < table < 1000 and 0 < number < 1000:
            return ChallengeGame(its_id, table, number)
    return None


def write_past_game(game: PastGame) -> dict[str, Any]:
    written = asdict(game) | {"sides": [list(side) for side in game.sides]}
    written |= {"scores": list(game.scores), "computers": list(game.computers)}
    return {key: value for key, value in written.items() if value not in ("", [])}


def write_night_game(game: NightGame) -> dict[str, Any]:
    return {"id": game.night_id, "number": game.number}


def read_night_game(stored: object) -> NightGame | None:
    """None if there is none, or it makes no sense: the game then stands alone."""
    with suppress(FileError):
        entry = validation.typed(stored, dict, "night")
        if night_id := validation.required(entry, "id", str):
            return NightGame(night_id, validation.required(entry, "number", int))
    return None


def read_past_games(stored: object) -> tuple[PastGame, ...]:
    """The stored games. An entry that makes no sense is left out: it can't change this game."""
    games = []
    for entry in stored if isinstance(stored, list) else ():
        with suppress(FileError):
            games.append(_read_game(validation.typed(entry, dict, "evening[]")))
    return tuple(games)


def _read_game(entry: dict[str, Any]) -> PastGame:
    sides = tuple(
        validation.each(side, str, "sides[]") for side in validation.listed(entry, "sides", list)
    )
    scores, winner = (
        validation.listed(entry, "scores", int),
        validation.required(entry, "winner", int),
    )
    if not all(sides) or len(scores) != len(sides) or not 0 <= winner < len(sides):
        raise FileError(Fault.NOT_A_SEAT, field="winner", value=winner, most=len(sides) - 1)
    games = validation.required(entry, "games", int)
    game = validation.typed(entry.get("game", ""), str, "game")
    computers = validation.each(entry.get("computers", []), str, "computers")
    return PastGame(sides, scores, winner, games, entry.get("pollona") is True, game, computers)
