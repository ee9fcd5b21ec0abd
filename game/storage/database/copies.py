"""Copies of the database: its backup, one in memory, and telling which of two holds more."""

import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from game.storage.database import damage, notes, schema
from game.storage.database.transaction import Transaction
from game.storage.json_files import once_free, scratch_for, set_aside

# These tables only grow, in every version, and nothing else has all that they hold.
_KEPT = (
    *("roster", "earlier_names", "hands", "results", "challenges", "daily_attempts"),
    *("answers", "lessons", "nights"),
)


def connect(path: Path | str, *, untouched: bool = False) -> sqlite3.Connection:
    """Open a database. One that is `untouched` is only read, without its lock or its journal."""
    address = f"{Path(path).absolute().as_uri()}?mode=ro&immutable=1" if untouched else path
    return sqlite3.connect(address, uri=untouched, isolation_level=None, check_same_thread=False)


def rows_kept(connection: sqlite3.Connection) -> int:
    """Count what people have done. Of two copies of a database, the poorer has the lower count."""
    sql = Transaction(connection)
    schema.version_of(sql)
    tables = {name for (name,) in sql.rows("SELECT name FROM sqlite_master")}
    return sum(sql.value(f"SELECT count(*) FROM {table}") for table in _KEPT if table in tables)


def rows_kept_in(path: Path, *, untouched: bool = True, checked: bool = False) -> int:
    """Count the same in a file. One that is missing or damaged has none."""
    if not path.exists():
        return 0
    try:
        with closing(connect(path, untouched=untouched)) as connection:
            if checked:
                damage.check(connection)
            return rows_kept(connection)
    except damage.ERRORS as error:
        if not damage.is_damage(error):
            raise
        return 0


def copy_into(connection: sqlite3.Connection, path: Path) -> None:
    """Fill a database from a file, which must pass a check and be no later release's."""
    with closing(connect(path, untouched=True)) as source:
        schema.version_of(Transaction(source))
        damage.check(source)
        source.backup(connection)


def back_up(connection: sqlite3.Connection, backup: Path) -> None:
    """Replace the backup with a copy that has passed a check, unless the copy would be poorer."""
    if rows_kept(connection) < max(1, rows_kept_in(backup)):
        return
    scratch = scratch_for(backup)
    backup.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(connect(scratch)) as copy:
            connection.backup(copy)
            damage.check(copy)
            notes.set_backed_up(Transaction(copy), datetime.now())
        once_free(lambda: scratch.replace(backup))
    finally:
        scratch.unlink(missing_ok=True)


def set_foreign_log_aside(path: Path) -> None:
    """Move away a write-ahead log that another database left, which would ruin this one.

    Versions up to 5 had such a log, and a killed program leaves it behind. SQLite applies it to
    whatever file is then put beside it, so it is first tried on a copy.
    """
    log = Path(f"{path}-wal")
    if not log.exists():
        return
    with TemporaryDirectory() as scratch:
        for file in (path, log):
            with suppress(FileNotFoundError):
                shutil.copyfile(file, Path(scratch, file.name))
        with_log = rows_kept_in(Path(scratch, path.name), untouched=False, checked=True)
    if with_log < rows_kept_in(path, checked=True):
        set_aside(log, "foreign")
        Path(f"{path}-shm").unlink(missing_ok=True)
