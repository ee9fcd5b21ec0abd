"""What the game remembers between runs, apart from games."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from game.storage import fields
from game.storage.preferences import Preferences, read_preferences
from game.storage.setup import Setup, read_setup, write_setup

FORMAT = "doble-nueve-settings"
VERSION = 1


@dataclass(frozen=True, slots=True)
class Settings:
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
    stored = fields.versioned(document, FORMAT, VERSION)
    tables = fields.typed(stored.get("tables", []), list, "tables")
    setups = (read_setup(fields.typed(table, dict, "tables[]")) for table in tables)
    language = fields.typed(stored.get("language", ""), str, "language")
    preferences = read_preferences(stored.get("preferences", {}))
    return Settings(language, {setup.rules.game: setup for setup in setups}, preferences)
