"""The help that a game has had, as its save lists it under `help`."""

from contextlib import suppress
from enum import StrEnum, auto
from typing import Any, NamedTuple

from game.engine.actions import Move
from game.engine.notation import parse_move
from game.storage import validation
from game.storage.errors import FileError


class HelpKind(StrEnum):
    """What a person was given."""

    HINT = auto()
    TAKE_BACK = auto()  # by undo, or from the tutor
    OTHER = auto()  # it can't be tied to a move, so it covers the whole hand


class Help(NamedTuple):
    """One use of help, with how its hand had gone until then."""

    kind: HelpKind
    hand: int
    opener: int | None = None
    moves: tuple[Move, ...] = ()


def write_help(given: tuple[Help, ...]) -> list[dict[str, Any]]:
    return [each._asdict() | {"moves": [str(move) for move in each.moves]} for each in given]


def read_help(value: object) -> tuple[Help, ...]:
    """Read a save's list of help.

    Like a save's other optional keys, it is ignored if it makes no sense.
    """
    with suppress(FileError, ValueError):
        entries = validation.listed({"help": value}, "help", dict)
        return tuple(map(_read_one, entries))
    return ()


def _read_one(entry: dict[str, Any]) -> Help:
    return Help(
        HelpKind(validation.required(entry, "kind", str)),
        validation.required(entry, "hand", int),
        validation.whole_number(entry.get("opener")),
        tuple(map(parse_move, validation.listed(entry, "moves", str))),
    )
