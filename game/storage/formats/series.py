"""The format of the earlier games of a series, which each save carries on to the next."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from game.storage import validation
from game.storage.errors import Fault, FileError


@dataclass(frozen=True, slots=True)
class PastGame:
    """A game finished earlier tonight. It goes by names, since people change seats."""

    sides: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]
    winner: int  # a side
    games: int  # what it was worth
    pollona: bool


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
    return PastGame(sides, scores, winner, games, entry.get("pollona") is True)
