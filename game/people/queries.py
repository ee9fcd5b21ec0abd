"""The roster in the database, and the way that every other table refers to it."""

from typing import Any

from game.people.roster import OwnColour, Person, Roster
from game.storage.database.transaction import Transaction
from game.storage.formats.person_ids import listed_name
from game.storage.formats.preferences import CHOICES

# The condition that a row is the person's whose id is bound to it. A merge changes only the roster,
# so their rows may be under any id that they have had.
IS_THEIRS = (
    "person IN (SELECT id FROM roster WHERE same_as = (SELECT same_as FROM roster WHERE id = ?))"
)
_CHOICES = "name, colour, face, tiles, text, removed"


def read_roster(sql: Transaction) -> Roster:
    people, same_as = {}, {}
    for its_id, now, *row in sql.rows(f"SELECT id, same_as, {_CHOICES} FROM roster ORDER BY rowid"):
        if its_id == now:
            people[its_id] = _person(its_id, *row)
        else:
            same_as[its_id] = now
    return Roster(people, same_as)


def write_roster(sql: Transaction, roster: Roster) -> None:
    """Write the rows that differ. No row is ever deleted, since saves may refer to it."""
    stored = read_roster(sql)
    for person in roster.people.values():
        if person != stored.people.get(person.id):
            row = (person.name, person.colour, person.face, person.tiles, person.text)
            sql.run(
                f"INSERT INTO roster (id, same_as, {_CHOICES}) VALUES (?1, ?1, ?, ?, ?, ?, ?, ?)"
                f" ON CONFLICT (id) DO UPDATE SET ({_CHOICES}) = (?2, ?3, ?4, ?5, ?6, ?7)",
                *(person.id, *row, person.removed),
            )
    for old, now in roster.same_as.items() - stored.same_as.items():
        sql.run(
            "INSERT INTO roster (id, same_as, name) VALUES (?, ?, '')"
            " ON CONFLICT (id) DO UPDATE SET same_as = excluded.same_as",
            *(old, now),
        )


def enrol(sql: Transaction, person_id: str, name: str) -> None:
    """Put someone on the roster unless they are, so that whatever they do can be found."""
    if not sql.rows("SELECT 1 FROM roster WHERE id = ?", person_id):
        write_roster(sql, read_roster(sql).with_person(Person(listed_name(name), person_id)))


def _person(
    its_id: str, name: str, colour: Any, face: Any, tiles: Any, text: Any, removed: int
) -> Person:
    # A choice that only a later release knows counts as none.
    return Person(
        name,
        its_id,
        OwnColour(colour) if colour in list(OwnColour) else None,
        face if isinstance(face, int) and face >= 0 else None,
        tiles if tiles in CHOICES["tiles"] else None,
        text if text in CHOICES["text"] else None,
        bool(removed),
    )
