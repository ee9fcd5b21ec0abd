"""Telling a damaged database from trouble that will pass, and from a mistake in our own SQL."""

import json
import sqlite3

# These are what using a database can raise, for any of those three reasons.
ERRORS = (sqlite3.Error, OSError, UnicodeDecodeError, json.JSONDecodeError)
_OUR_MISTAKES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT, sqlite3.SQLITE_MISMATCH)
# SQLite gives these signs of damage no code of their own.
_SIGNS = ("unsupported file format", "Could not decode")


class FailedCheckError(sqlite3.DatabaseError):
    """Damage that a check found, before any query came upon it."""


def is_damage(error: Exception) -> bool:
    """Return whether the error means that the file's contents are broken."""
    return (
        _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or isinstance(error, FailedCheckError | UnicodeDecodeError | json.JSONDecodeError)
        or str(error).startswith(_SIGNS)
    )


def is_bug(error: Exception) -> bool:
    """Return whether the statement was at fault, as when it names a table that isn't there."""
    is_ours = isinstance(error, sqlite3.ProgrammingError) or _code(error) in _OUR_MISTAKES
    return is_ours and not is_damage(error)


def check(connection: sqlite3.Connection) -> None:
    """Read every page, and raise an error for which `is_damage` holds if any is broken."""
    [verdict] = connection.execute("PRAGMA quick_check(1)").fetchone()
    if verdict != "ok":
        raise FailedCheckError(verdict)


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
