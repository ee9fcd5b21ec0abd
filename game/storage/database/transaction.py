"""Transactions, whose bound parameters may hold any text that a player can type."""

import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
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
        """Return the first column of the first row, or None if there is no row."""
        rows = self.rows(statement, *parameters)
        return rows[0][0] if rows else None

    def define(self, function: Callable[[Any], object]) -> None:
        """Let statements call this function of one value by its own name."""
        name = function.__name__
        self._connection.create_function(name, 1, lambda value: _stored(function(_restored(value))))


Change = Callable[[Transaction], object]


@contextmanager
def transaction(connection: sqlite3.Connection, *, writing: bool) -> Iterator[Transaction]:
    """Begin a transaction that is committed when the block ends, or rolled back if it raises."""
    with connection:
        # Locking at once makes a second window wait here, rather than fail half-way.
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield Transaction(connection)


def _stored(value: object) -> Any:
    if isinstance(value, str) and _NOT_SQL_TEXT.search(value):
        return value.encode("utf-8", "surrogatepass")
    return value


def _restored(value: object) -> object:
    return value.decode("utf-8", "surrogatepass") if isinstance(value, bytes) else value
