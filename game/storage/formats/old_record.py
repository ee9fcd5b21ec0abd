"""What one game adds to the statistics, and the file that version 1 kept it in.

Those files are only read, into the database. A save from an earlier release may hold a record in
the same form for each hand that its database could not take.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.storage import validation
from game.storage.errors import Fault, FileError

FORMAT = "doble-nueve-record"
VERSION = 1

_LARGEST_NUMBER = 2**63 - 1  # that the database can hold


@dataclass(frozen=True, slots=True)
class HandStatistic:
    """How one hand went for one person."""

    name: str
    hand: int
    won: bool
    capicua: bool  # went out with one


@dataclass(frozen=True, slots=True)
class GameStatistic:
    """How the game went for one person."""

    name: str
    won: bool
    pollona: bool  # given if they won, and otherwise suffered
    against: tuple[str, ...]  # each kind of player on another side


@dataclass(frozen=True, slots=True)
class GameRecord:
    """What one game adds to the statistics: each person's hands and final result."""

    game: str
    assisted: bool = False
    hands: tuple[HandStatistic, ...] = ()
    result: tuple[GameStatistic, ...] = ()  # empty until the game is won


class UncountedHand(NamedTuple):
    """A hand that ended while the statistics could not be written."""

    game_id: str  # of the game that it was played in, which a copy doesn't share
    record: GameRecord


def read_uncounted(value: object) -> tuple[UncountedHand, ...]:
    """Read a save's `uncounted`, leaving out any entry that makes no sense."""
    hands = []
    for entry in value if isinstance(value, list) else ():
        with suppress(FileError):
            if (record := read_record(entry)).hands:
                hands.append(UncountedHand(validation.required(entry, "id", str), record))
    return tuple(hands)


def read_record(document: object) -> GameRecord:
    stored = validation.versioned(document, FORMAT, VERSION)
    return GameRecord(
        validation.keyword(validation.required(stored, "game", str)),
        stored.get("assisted") is True,
        tuple(map(_read_hand, validation.listed(stored, "hands", dict))),
        tuple(map(_read_result, validation.listed(stored, "result", dict))),
    )


def _read_hand(line: dict[str, Any]) -> HandStatistic:
    name, hand = validation.required(line, "name", str), validation.required(line, "hand", int)
    if abs(hand) > _LARGEST_NUMBER:
        raise FileError(Fault.NUMBER_TOO_LONG)
    return HandStatistic(name, hand, line.get("won") is True, line.get("capicua") is True)


def _read_result(line: dict[str, Any]) -> GameStatistic:
    name, against = validation.required(line, "name", str), validation.listed(line, "against", str)
    return GameStatistic(name, line.get("won") is True, line.get("pollona") is True, against)
