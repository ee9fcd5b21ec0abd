"""Work that the database itself remembers is still to be done, in case the program ends first."""

from enum import StrEnum, auto

from game.storage.database.transaction import Transaction


class Chore(StrEnum):
    """A piece of work for the background."""

    RECOUNT = auto()  # add the results that the saves hold and a recovered database lacks
    BACK_UP = auto()  # the roster has changed or a save has gone, which no recount can redo


def add(sql: Transaction, chore: Chore) -> None:
    sql.run("INSERT OR IGNORE INTO chores VALUES (?)", chore)


def remove(sql: Transaction, chore: Chore) -> None:
    sql.run("DELETE FROM chores WHERE name = ?", chore)


def is_due(sql: Transaction, chore: Chore) -> bool:
    return bool(sql.rows("SELECT 1 FROM chores WHERE name = ?", chore))
