"""The database's spare copy."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from game.storage.database import chores, damage, schema
from game.storage.database.chores import Chore
from game.storage.database.transaction import Transaction
from game.storage.json_files import once_free, scratch_for

_A_DAY = 24 * 3600


def is_stale(spare: Path) -> bool:
    with suppress(OSError):
        return abs(time.time() - spare.stat().st_mtime) > _A_DAY
    return True


def make(path: Path, spare: Path) -> None:
    """Replace the spare with a copy that has passed a check, so that damage never reaches it."""
    scratch = scratch_for(spare)
    spare.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(scratch, isolation_level=None)) as copy:
            with closing(sqlite3.connect(path)) as source:
                source.backup(copy)
            damage.check(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # so that the copy is a single file
            chores.add(Transaction(copy), Chore.RECOUNT)  # it will be behind the saves when used
        once_free(lambda: scratch.replace(spare))
    finally:
        scratch.unlink(missing_ok=True)


def restore(spare: Path, into: sqlite3.Connection) -> None:
    """Fill an empty database from the spare. A damaged spare is set aside instead."""
    try:
        with closing(sqlite3.connect(spare)) as source:
            if not schema.version_of(Transaction(source)):
                raise damage.FailedCheckError("no tables")
            damage.check(source)
            source.backup(into)
    except damage.TROUBLE as error:
        if not damage.is_damage(error):
            raise
        damage.set_database_aside(spare)
