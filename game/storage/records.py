"""What the statistics are added up from: a small file for each game, under the game's id.

A result written twice replaces itself, so none is counted twice, and two copies of the program
never write the same file.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from game.storage import fields
from game.storage.faults import FileError
from game.storage.files import json_files, read_json, set_aside, write_json

FORMAT = "doble-nueve-record"
VERSION = 1


@dataclass(frozen=True, slots=True)
class HandLine:
    """How one hand went for one person."""

    name: str
    hand: int
    won: bool
    capicua: bool  # went out with one


@dataclass(frozen=True, slots=True)
class GameLine:
    """How the game went for one person."""

    name: str
    won: bool
    pollona: bool  # given if they won, and otherwise suffered
    against: tuple[str, ...]  # each kind of player on another side


@dataclass(frozen=True, slots=True)
class Record:
    game: str
    assisted: bool = False
    hands: tuple[HandLine, ...] = ()
    result: tuple[GameLine, ...] = ()  # empty until the game is won


class Records:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def earlier(self, game_id: str) -> Record | None:
        """What was last written of this game. A damaged file is set aside, to be written anew."""
        path = self._folder / f"{game_id}.json"
        try:
            return _read_record(read_json(path))
        except FileError as error:
            if not error.is_absence:
                set_aside(path)
            return None

    def write(self, game_id: str, record: Record) -> None:
        document = {"format": FORMAT, "version": VERSION, **asdict(record)}
        write_json(self._folder / f"{game_id}.json", document)

    def __iter__(self) -> Iterator[tuple[Path, Record | FileError]]:
        """The most recent first."""
        for path in json_files(self._folder):
            try:
                yield path, _read_record(read_json(path))
            except FileError as error:
                yield path, error


def _read_record(document: object) -> Record:
    stored = fields.versioned(document, FORMAT, VERSION)
    return Record(
        fields.keyword(fields.required(stored, "game", str)),
        stored.get("assisted") is True,
        tuple(map(_read_hand, fields.listed(stored, "hands", dict))),
        tuple(map(_read_result, fields.listed(stored, "result", dict))),
    )


def _read_hand(line: dict[str, Any]) -> HandLine:
    name, hand = fields.required(line, "name", str), fields.required(line, "hand", int)
    return HandLine(name, hand, line.get("won") is True, line.get("capicua") is True)


def _read_result(line: dict[str, Any]) -> GameLine:
    name, against = fields.required(line, "name", str), fields.listed(line, "against", str)
    return GameLine(name, line.get("won") is True, line.get("pollona") is True, against)
