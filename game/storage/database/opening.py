"""Opening a connection to the database, with its tables up to date."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from game.storage.database import backup, chores, damage, schema
from game.storage.database.chores import Chore
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError

WAIT = 2.0  # seconds, for another window to finish writing


@contextmanager
def transaction(connection: sqlite3.Connection, *, writing: bool) -> Iterator[Transaction]:
    with connection:  # commits, or after an error rolls back
        # Locking at once makes a second window wait here, rather than fail half-way.
        connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
        yield Transaction(connection)


def open_file(path: Path, spare: Path) -> sqlite3.Connection:
    """One that is missing or empty starts from the spare. A later release's isn't written to."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with ExitStack() as on_failure:
        connection = on_failure.enter_context(closing(_connect(path)))
        version = schema.version_of(Transaction(connection))
        was_lost = version == 0 and (spare.exists() or damage.was_set_aside(path))
        if was_lost and spare.exists():
            backup.restore(spare, connection)
        _use_write_ahead_log(connection)
        if version < schema.VERSION:
            with transaction(connection, writing=True) as sql:
                schema.upgrade(sql)
                if was_lost:
                    chores.add(sql, Chore.RECOUNT)
        on_failure.pop_all()
    return connection


def open_in_memory(path: Path) -> sqlite3.Connection:
    """A stand-in for a file that can't be used, with what can be read of it."""
    connection = _connect(":memory:")
    with suppress(*damage.TROUBLE, FileError):
        # An immutable file is read without making others beside it, which a full disk refuses.
        address = f"{path.absolute().as_uri()}?mode=ro&immutable=1"
        with closing(sqlite3.connect(address, uri=True)) as source:
            schema.version_of(Transaction(source))
            damage.check(source)
            source.backup(connection)
    schema.upgrade(Transaction(connection))
    return connection


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=WAIT, isolation_level=None, check_same_thread=False)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """With it, readers never wait for a writer, and a write needn't wait for the disk."""
    try:
        connection.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # Of two windows that ask at the same moment one is refused, and shares the other's log.
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
