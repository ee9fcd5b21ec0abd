"""A contest's finished deals on disk, so that it can be stopped and resumed.

The first line says which contest it is, and each later line is one deal's result.
"""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from game.arena.contest import Contest, DealResult
from game.storage import validation
from game.storage.errors import Fault, FileError
from game.storage.json_parsing import parse_json

FORMAT, VERSION = "doble-nueve-arena", 1
_OPTIONS = {
    "game": "--game",
    "rules": "--rule",
    "lineup": "LEVEL, OPPONENT, --partner, --seats",
    "seed": "--seed",
    "whole_games": "--games",
}


def describe(contest: Contest) -> dict[str, Any]:
    """Return the contest as JSON, for a record's first line and for `--json`."""
    return {
        "game": contest.rules.game,
        "rules": contest.rules.house_rules(),
        "lineup": list(contest.lineup),
        "seed": contest.seed,
        "whole_games": contest.whole_games,
    }


class ArenaRecord:
    """The file of one contest's results, which is read when opened and then appended to.

    Opening it raises `FileError`, and changes nothing, if the file is not this contest's.
    """

    def __init__(self, path: Path, contest: Contest) -> None:
        self._path = path
        self.results: dict[int, DealResult] = {}
        try:
            data = path.read_bytes() if path.exists() else b""
        except OSError as error:
            raise FileError(Fault.UNREADABLE, why=error.strerror) from error
        if not data:
            self._append({"format": FORMAT, "version": VERSION, **describe(contest)})
            return
        header, *lines = data.splitlines()
        _check(header, contest)
        for line in lines:
            # A line cut short by a kill or a full disk costs nothing but playing that deal again.
            if result := _read_result(line, contest):
                self.results[result.deal] = result
        if not data.endswith(b"\n"):
            self._write("\n")

    def add(self, result: DealResult) -> None:
        self._append(asdict(result))

    def _append(self, document: dict[str, Any]) -> None:
        self._write(json.dumps(document) + "\n")

    def _write(self, text: str) -> None:
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise FileError(
                Fault.UNWRITABLE, folder=self._path.parent, why=error.strerror
            ) from error


def _check(line: bytes, contest: Contest) -> None:
    try:
        document = parse_json(line)
    except FileError as error:
        raise FileError(Fault.WRONG_FORMAT, format=FORMAT) from error
    header = validation.versioned(document, FORMAT, VERSION)
    if isinstance(recorded := header.get("rules"), dict):
        # A rule that is newer than the record had its usual value.
        header["rules"] = type(contest.rules)().house_rules() | recorded
    for field, value in describe(contest).items():
        if header.get(field) != value:
            raise FileError(Fault.OTHER_CONTEST, options=_OPTIONS[field])


def _read_result(line: bytes, contest: Contest) -> DealResult | None:
    """Return one deal's result, or None if the line is damaged."""
    levels = {str(level): level for level in contest.lineup}
    try:
        entry = validation.typed(parse_json(line), dict, "deal")
        counts = ("deal", "hands", "hands_won", "games", "games_won")
        result = DealResult(
            **{name: validation.required(entry, name, int) for name in counts},
            points=float(entry["points"]),
            thinking={
                levels[name]: [*map(float, spent)] for name, spent in entry["thinking"].items()
            },
        )
    except (FileError, KeyError, TypeError, ValueError, AttributeError):
        return None
    return result if result.hands > 0 else None
