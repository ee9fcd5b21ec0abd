"""The format of what a save is part of: a series with its earlier games, a night, or the club."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any, NamedTuple

from game.engine.setup import Seat, Setup
from game.engine.variants.cuban import Cuban
from game.storage import validation
from game.storage.errors import Fault, FileError
from game.storage.formats.person_ids import id_of_name, name_key

DAILY_HANDS = 4
# Each seat opens once, whoever wins, and four hands never reach the target.
DAILY_RULES = Cuban(target=1000, next_opener="rotate")


class Participant(NamedTuple):
    """A person or a computer player who took part in a game."""

    name: str
    person: str = ""  # empty for the computer

    @classmethod
    def at(cls, seat: Seat) -> "Participant":
        """Return whoever has a seat. The computer's play for someone who stepped out is theirs."""
        return cls(seat.name, seat.person or (id_of_name(seat.name) if seat.is_human else ""))

    @property
    def key(self) -> str:
        """What stays the same from game to game: a person's id, or a computer player's name."""
        return self.person or name_key(self.name)


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game finished earlier tonight. It goes by who played, since people change seats."""

    sides: tuple[tuple[Participant, ...], ...]
    scores: tuple[int, ...]
    winner: int  # a side
    games: int  # what it was worth
    pollona: bool
    game: str = ""  # which of the games it was; empty if that wasn't recorded
    left: tuple[Participant, ...] = ()  # people who gave up their seats before the end

    @property
    def participants(self) -> tuple[Participant, ...]:
        return (*(each for side in self.sides for each in side), *self.left)

    def was_won_by(self, who: Participant) -> bool:
        return any(winner.key == who.key for winner in self.sides[self.winner])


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
    """Read a save's `club`. One that makes no sense at that table leaves the game as free play."""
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
    written = {
        "sides": [[each.name for each in side] for side in game.sides],
        "people": [[each.person for each in side] for side in game.sides],
        "computers": [each.name for each in game.participants if not each.person],
        "left": [each._asdict() for each in game.left],
        "scores": list(game.scores),
        "winner": game.winner,
        "games": game.games,
        "pollona": game.pollona,
        "game": game.game,
    }
    return {key: value for key, value in written.items() if value not in ("", [])}


def write_night_game(game: NightGame) -> dict[str, Any]:
    return {"id": game.night_id, "number": game.number}


def read_night_game(stored: object) -> NightGame | None:
    """Read a save's `night`. One that makes no sense leaves the game standing alone."""
    with suppress(FileError):
        entry = validation.typed(stored, dict, "night")
        if night_id := validation.required(entry, "id", str):
            return NightGame(night_id, validation.required(entry, "number", int))
    return None


def read_past_games(stored: object, computers: Sequence[str] = ()) -> tuple[PastGame, ...]:
    """Read a list of games, leaving out any that makes no sense, as it can't change this game.

    The first release didn't say which names were the computer's, so `computers` stands in.
    """
    games = []
    for entry in stored if isinstance(stored, list) else ():
        with suppress(FileError, ValueError):
            games.append(_read_game(validation.typed(entry, dict, "evening[]"), computers))
    return tuple(games)


def _read_game(entry: dict[str, Any], computers: Sequence[str]) -> PastGame:
    sides, scores = _read_sides(entry, computers), validation.listed(entry, "scores", int)
    winner = validation.required(entry, "winner", int)
    if not all(sides) or len(scores) != len(sides) or not 0 <= winner < len(sides):
        raise FileError(Fault.NOT_A_SEAT, field="winner", value=winner, most=len(sides) - 1)
    games = validation.required(entry, "games", int)
    game = validation.typed(entry.get("game", ""), str, "game")
    left = tuple(
        Participant(*(validation.required(each, key, str) for key in Participant._fields))
        for each in validation.each(entry.get("left", []), dict, "left")
    )
    return PastGame(sides, scores, winner, games, entry.get("pollona") is True, game, left)


def _read_sides(
    entry: dict[str, Any], computers: Sequence[str]
) -> tuple[tuple[Participant, ...], ...]:
    def by_side(key: str) -> list[tuple[str, ...]]:
        return [validation.each(side, str, key) for side in validation.listed(entry, key, list)]

    names = by_side("sides")
    if "people" in entry:
        people = by_side("people")
    else:
        if "game" in entry:
            computers = validation.each(entry.get("computers", []), str, "computers")
        people = [tuple("" if n in computers else id_of_name(n) for n in side) for side in names]
    return tuple(
        tuple(Participant(*each) for each in zip(*side, strict=True))
        for side in zip(names, people, strict=True)
    )
