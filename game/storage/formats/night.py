"""The format of night.json, which holds the night with friends that is going on."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.setup import Setup
from game.storage import validation
from game.storage.formats.series import PastGame, read_past_games, write_past_game
from game.storage.formats.setup import read_setup, write_setup

FORMAT = "doble-nueve-night"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Night:
    """Who is here, who sits where, and the games so far. `game.night.night` changes it."""

    night_id: str = ""  # empty until the first deal
    people: tuple[str, ...] = ()  # who is here: whoever has sat or waited longest is first
    table: Setup | None = None  # of the game being played, or else of the next
    sat_down: tuple[str, ...] = ()  # every person who has had a seat, even if they have left
    games: tuple[PastGame, ...] = ()
    dealt: int = 0  # how many games have been begun, which numbers them
    counted: tuple[int, ...] = ()  # the numbers of those in `games`
    stored: Mapping[str, Any] = field(default_factory=dict, compare=False)  # as it was read


def write_night(night: Night) -> dict[str, Any]:
    return {
        **night.stored,
        "format": FORMAT,
        "version": VERSION,
        "id": night.night_id,
        "people": list(night.people),
        "table": night.table and write_setup(night.table),
        "sat_down": list(night.sat_down),
        "games": [write_past_game(game) for game in night.games],
        "dealt": night.dealt,
        "counted": list(night.counted),
    }


def read_night(document: object) -> Night:
    stored = validation.versioned(document, FORMAT, VERSION)
    table = stored.get("table")
    return Night(
        validation.required(stored, "id", str),
        validation.listed(stored, "people", str),
        None if table is None else read_setup(validation.typed(table, dict, "table")),
        validation.listed(stored, "sat_down", str),
        read_past_games(stored.get("games")),
        validation.required(stored, "dealt", int),
        validation.listed(stored, "counted", int),
        stored,
    )
