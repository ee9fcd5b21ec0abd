"""Running SQL with bound parameters, which may hold any text that a player can type."""

import re
import sqlite3
from typing import Any

_NOT_SQL_TEXT = re.compile("[\0\ud800-\udfff]")


class Transaction:
    """The statements of one transaction.

    SQLite's text can't hold a NUL or a lone surrogate, so text with either is stored as a blob,
    and comes back as the text that it was.
    """

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def run(self, statement: str, *parameters: object) -> None:
        self.rows(statement, *parameters)

    def rows(self, statement: str, *parameters: object) -> list[tuple[Any, ...]]:
        cursor = self._connection.execute(statement, [_stored(each) for each in parameters])
        return [tuple(map(_restored, row)) for row in cursor.fetchall()]

    def value(self, statement: str, *parameters: object) -> Any:
        """The first column of the first row, or None if there is no row."""
        rows = self.rows(statement, *parameters)
        return rows[0][0] if rows else None


def _stored(value: object) -> object:
    if isinstance(value, str) and _NOT_SQL_TEXT.search(value):
        return value.encode("utf-8", "surrogatepass")
    return value


def _restored(value: object) -> object:
    return value.decode("utf-8", "surrogatepass") if isinstance(value, bytes) else value
