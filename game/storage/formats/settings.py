"""The format of settings.json."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from game.engine.setup import Setup
from game.storage import validation
from game.storage.formats.preferences import Preferences, read_preferences
from game.storage.formats.setup import read_setup, write_setup

FORMAT = "doble-nueve-settings"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Settings:
    """What is remembered between runs: the language, the last setups and the preferences."""

    language: str = ""  # empty: follow the system
    setups: Mapping[str, Setup] = field(default_factory=dict)  # the last table of each game
    preferences: Preferences = field(default_factory=Preferences)


def write_settings(settings: Settings) -> dict[str, Any]:
    return {
        "format": FORMAT,
        "version": VERSION,
        "language": settings.language,
        "tables": [write_setup(setup) for setup in settings.setups.values()],
        "preferences": asdict(settings.preferences),
    }


def read_settings(document: object) -> Settings:
    stored = validation.versioned(document, FORMAT, VERSION)
    tables = validation.typed(stored.get("tables", []), list, "tables")
    setups = (read_setup(validation.typed(table, dict, "tables[]")) for table in tables)
    language = validation.typed(stored.get("language", ""), str, "language")
    preferences = read_preferences(stored.get("preferences", {}))
    return Settings(language, {setup.rules.game: setup for setup in setups}, preferences)
