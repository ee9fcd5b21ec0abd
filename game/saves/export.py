"""Copying a game to a file of the player's choice. The writing is for the disk's thread."""

import re
from pathlib import Path

from game.saves.saved_games import SavedGameEntry
from game.storage.json_files import write_bytes
from game.text.names import clean

SUFFIX = ".json"
FORBIDDEN = '\\/:*?"<>|'  # on Windows, where a file made elsewhere may be sent too

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def file_name(typed: str, suffix: str = SUFFIX) -> str | None:
    """Return the name with the suffix, or None if no file may have it. It is never a path."""
    name = clean(typed)
    if not name or name.startswith(".") or set(name) & set(FORBIDDEN) or _DEVICE.fullmatch(name):
        return None
    return name if name.lower().endswith(suffix) else name + suffix


def suggested_name(game: SavedGameEntry) -> str:
    """Return its title if that will do, or else the kind of game and the day."""
    if file_name(game.title):
        return clean(game.title)
    kind = game.setup.rules.game
    return f"{kind} {game.date:%Y-%m-%d}" if game.date else kind


def export(game: SavedGameEntry, path: Path) -> None:
    """Write all of a save to another place, or none of it. Raises `FileError`."""
    assert game.can_be_exported, "its copy would show the other racks"
    write_bytes(path, game.file.store.read_file(game.path))
