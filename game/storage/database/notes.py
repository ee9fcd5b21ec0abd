"""What the database notes about its own history."""

from datetime import datetime
from enum import StrEnum, auto

from game.storage.database.transaction import Transaction


class Gap(StrEnum):
    """A reason why the database may lack games that the saves hold."""

    NEW = auto()  # it began empty
    RECOVERED = auto()  # it took the place of one that was lost


def gap(sql: Transaction) -> Gap | None:
    """Return why games may be missing, until a scan of the saves has brought them in."""
    found = sql.value("SELECT value FROM notes WHERE name = 'gap'")
    return Gap(found) if found else None


def set_gap(sql: Transaction, why: Gap | None) -> None:
    sql.run("INSERT OR REPLACE INTO notes VALUES ('gap', ?)", why)


def imported(sql: Transaction) -> dict[str, int]:
    """Return the size of each file of an earlier release that has been brought in, by its path."""
    return dict(sql.rows("SELECT file, size FROM imported"))


def set_imported(sql: Transaction, file: str, size: int) -> None:
    sql.run("INSERT OR REPLACE INTO imported VALUES (?, ?)", file, size)


def backed_up(sql: Transaction) -> datetime | None:
    """Return when this database was made, if it is a backup or came from one."""
    found = sql.value("SELECT value FROM notes WHERE name = 'backed up'")
    return datetime.fromisoformat(found) if found else None


def set_backed_up(sql: Transaction, when: datetime | None) -> None:
    sql.run("INSERT OR REPLACE INTO notes VALUES ('backed up', ?)", when and when.isoformat())
