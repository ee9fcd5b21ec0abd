"""Copying a game to a file of the player's choice. The writing is for the disk's thread."""

import re
from pathlib import Path

from game.profile.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry
from game.storage.json_files import read_bytes, write_bytes
from game.storage.notices import Notices
from game.text.names import clean

SUFFIX = ".json"
FORBIDDEN = '\\/:*?"<>|'  # on Windows, where a file made elsewhere may be sent too

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def file_name(typed: str) -> str | None:
    """The name with `.json` at its end, or None if no file may have it. It is never a path."""
    name = clean(typed)
    if not name or name.startswith(".") or set(name) & set(FORBIDDEN) or _DEVICE.fullmatch(name):
        return None
    return name if name.lower().endswith(SUFFIX) else name + SUFFIX


def suggested_name(game: SavedGameEntry) -> str:
    """Its title if that will do, or else the kind of game and the day."""
    if file_name(game.title):
        return clean(game.title)
    kind = game.setup.rules.game
    return f"{kind} {game.date:%Y-%m-%d}" if game.date else kind


def export(game: SavedGameEntry, path: Path, notices: Notices) -> bool:
    """Write all of the save or none of it. If that fails, a notice gives the cause."""
    with notices.reporting("notice.not_done"):
        write_bytes(path, read_bytes(game.path))
        return True
    return False


def export_open_game(game: OpenGame, path: Path, notices: Notices) -> bool:
    """The same for a game as it now stands, which its own file may not have."""
    with notices.reporting("notice.not_done"):
        game.autosave.write_to(path)
        return True
    return False
