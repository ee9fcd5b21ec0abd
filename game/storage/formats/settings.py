"""The format of settings.json. Whatever a later release has put in it is written back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from game.engine.setup import Setup
from game.storage import validation
from game.storage.errors import FileError
from game.storage.formats.preferences import Preferences, read_preferences, write_preferences
from game.storage.formats.setup import read_setup, write_setup
from game.storage.later_releases import is_from_later_release, with_unknown_keys

FORMAT = "doble-nueve-settings"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Settings:
    """What is remembered between runs: the language, the last setups and the preferences."""

    language: str = ""  # empty: follow the system
    setups: Mapping[str, Setup] = field(default_factory=dict)  # the last table of each game
    preferences: Preferences = field(default_factory=Preferences)
    game: str = ""  # the one that was last chosen for playing alone
    # The first few tiles that each person has laid in each game, counted by "PERSON GAME".
    first_plays: Mapping[str, int] = field(default_factory=dict)
    stored: Mapping[str, Any] = field(default_factory=dict, compare=False)  # as it was read


def write_settings(settings: Settings) -> dict[str, Any]:
    stored = settings.stored
    return {
        **stored,
        "format": FORMAT,
        "version": VERSION,
        "language": settings.language,
        **({"game": settings.game} if settings.game else {}),
        "tables": _write_tables(settings.setups, stored.get("tables", [])),
        "preferences": write_preferences(settings.preferences, stored.get("preferences", {})),
        **({"first_plays": dict(settings.first_plays)} if settings.first_plays else {}),
    }


def read_settings(document: object) -> Settings:
    stored = validation.versioned(document, FORMAT, VERSION)
    tables = validation.each(stored.get("tables", []), dict, "tables")
    setups = {setup.rules.game: setup for table in tables if (setup := _read_table(table))}
    language = validation.typed(stored.get("language", ""), str, "language")
    counted = validation.typed(stored.get("first_plays", {}), dict, "first_plays")
    plays = {who: validation.typed(count, int, "first_plays") for who, count in counted.items()}
    preferences = read_preferences(stored.get("preferences", {}))
    return Settings(language, setups, preferences, str(stored.get("game", "")), plays, stored)


def _read_table(table: dict[str, Any]) -> Setup | None:
    """None for a table that only a later release can set up."""
    try:
        return read_setup(table)
    except FileError as error:
        if is_from_later_release(error):
            return None
        raise


def _write_tables(setups: Mapping[str, Setup], stored: list[dict[str, Any]]) -> list[object]:
    """The unknown tables come first, since a game's last table is the one that is used."""
    tables: list[object] = []
    written = {game: write_setup(setup) for game, setup in setups.items()}
    for table in stored:
        if (setup := _read_table(table)) is None:
            tables.append(table)
        elif (game := setup.rules.game) in written:
            unchanged, new = setup == setups[game], written[game]
            written[game] = with_unknown_keys(new, table) if unchanged else table | new
    return [*tables, *written.values()]
