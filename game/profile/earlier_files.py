"""Bringing what earlier releases kept in files into the database. The files stay as they are."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.lessons.queries import LessonProgress, add_progress
from game.night.night import Night
from game.night.queries import night_from, read_night, write_night
from game.people.queries import enrol, read_roster
from game.storage import validation
from game.storage.backed_up_file import BackedUpFile
from game.storage.database import notes
from game.storage.database.transaction import Change, Transaction
from game.storage.errors import FileError
from game.storage.formats.person_ids import FIRST_PLAYER, id_of_name, listed_name
from game.storage.formats.settings import Settings, read_settings
from game.storage.store import Store


def bring_in_earlier_files(store: Store) -> None:
    """Bring in each file that the database hasn't had, all in one transaction."""
    readers: dict[str, Callable[[object], Change | None]] = {
        "night.json": _night,
        "settings.json": _people_in_settings,
        "lessons.json": _lessons,
    }
    imported = store.read(notes.imported)
    changes = {
        name: change
        for name, reader in readers.items()
        if name not in imported and (change := _read(store, name, reader))
    }
    if changes:
        store.write(partial(_make_once, changes=changes))


def _read(store: Store, name: str, reader: Callable[[object], Change | None]) -> Change | None:
    file = BackedUpFile(store, store.folder / name)
    try:
        return file.read(reader)
    except FileError as error:
        change = file.read_spare(reader)
        # The settings are still in use, and have their own way of recovering.
        if not (change or error.is_absence or reader is _people_in_settings):
            store.notices.note_left(file.path, error)
        return change


def _make_once(sql: Transaction, changes: dict[str, Change]) -> None:
    imported = notes.imported(sql)  # another window may have got there first
    for name, change in changes.items():
        if name not in imported:
            change(sql)
            notes.set_imported(sql, name, 0)


def _night(document: object) -> Change:
    """Read the night that was going on, in which people were known by their names."""
    old = night_from(validation.versioned(document, "doble-nueve-night", 1))
    people, sat_down = tuple(map(id_of_name, old.people)), tuple(map(id_of_name, old.sat_down))

    def change(sql: Transaction) -> None:
        for name in (*old.people, *old.sat_down):
            enrol(sql, id_of_name(name), name)
        if not read_night(sql).night_id:
            write_night(sql, replace(old, people=people, sat_down=sat_down))

    return change


def _people_in_settings(document: object) -> Change | None:
    """Read who sat at the remembered tables, if a release that gave them no ids wrote those."""
    settings = read_settings(document)
    tables: list[dict[str, Any]] = settings.stored.get("tables", [])
    seats = [seat for table in tables for seat in table.get("seats", [])]
    has_ids = any(isinstance(seat, dict) and "person" in seat for seat in seats)
    return partial(_enrol_tables, settings=settings) if seats and not has_ids else None


def _enrol_tables(sql: Transaction, settings: Settings) -> None:
    """Put those people on the roster. The first release kept a table of friends there too."""
    friends: dict[str, None] = {}
    for setup in settings.setups.values():
        names = [name for seat in setup.humans if listed_name(name := setup.names[seat])]
        for name in names:
            enrol(sql, id_of_name(name), name)
        if len(names) > 1:
            friends |= dict.fromkeys(map(id_of_name, names))
    if friends and read_night(sql) == Night():
        write_night(sql, Night(people=tuple(friends)))


def _lessons(document: object) -> Change:
    """Read the lessons that had been finished on this computer, which all who played here keep."""
    stored = validation.versioned(document, "doble-nueve-lessons", 1)
    done, offered = (frozenset(validation.listed(stored, key, str)) for key in ("done", "offered"))

    def change(sql: Transaction) -> None:
        everyone = {FIRST_PLAYER, *read_roster(sql).people}
        by_person = frozenset((person, lesson) for person in everyone for lesson in done)
        add_progress(sql, LessonProgress(by_person, offered))

    return change
