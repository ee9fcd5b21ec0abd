"""Recognising a damaged database, and moving it out of the way."""

import json
import sqlite3
from contextlib import suppress
from pathlib import Path

from game.storage.backed_up_file import DAMAGED
from game.storage.json_files import once_free, reporting_write_errors, set_aside

# What using a database can raise, whether it is damaged or not.
TROUBLE = (sqlite3.Error, OSError, UnicodeDecodeError, json.JSONDecodeError)
# SQLite gives these causes no code of their own.
_SIGNS = ("no such table", "unsupported file format", "Could not decode")


class FailedCheckError(sqlite3.DatabaseError):
    """Damage that a check found, before any query came upon it."""


def is_damage(error: Exception) -> bool:
    """False for trouble that can pass, such as a lock or a full disk."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return (
        code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, FailedCheckError | UnicodeDecodeError | json.JSONDecodeError)
        or str(error).startswith(_SIGNS)
    )


def check(connection: sqlite3.Connection) -> None:
    """Read every page. Raises an error for which `is_damage` holds, if there is any."""
    [verdict] = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise FailedCheckError(verdict)


def set_database_aside(path: Path) -> Path:
    """Rename it with its log, which SQLite would otherwise apply to the next of that name."""
    kept_as = set_aside(path, DAMAGED)
    with reporting_write_errors(path), suppress(FileNotFoundError):
        once_free(lambda: Path(f"{path}-wal").rename(f"{kept_as}-wal"))
    with suppress(OSError):
        Path(f"{path}-shm").unlink()
    return kept_as


def was_set_aside(path: Path) -> bool:
    return any(path.parent.glob(f"{path.name}.{DAMAGED}-*"))
