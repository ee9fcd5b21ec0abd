"""`doble-nueve record`, `backup` and `restore`, which open the data folder as the window would."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from game.club.ladder import LADDERS
from game.people.roster import Person
from game.play.worker import Worker
from game.profile.profile import Profile
from game.storage.archive import check_archive, write_archive
from game.storage.error_log import logging_to
from game.storage.errors import FileError
from game.storage.json_files import data_folder
from game.text.translator import Translator


def record(words: Translator, *, as_json: bool) -> int:
    with _open_profile() as profile:
        records = [(person, _record_of(profile, person)) for person in profile.people.roster.listed]
        if error := profile.store.unreadable:
            return _fail(words, profile.folder, error)
    for person, by_game in records:
        if as_json:
            print(json.dumps({"name": person.name or "You", **by_game}))
        else:
            parts = (words("data.line", game=words(f"game.{g}"), **by_game[g]) for g in by_game)
            print(f"{person.name or words('seat.you')}: {'; '.join(parts)}")
    if not (records or as_json):
        print(words("data.nobody"))
    return 0


def backup(file: Path, words: Translator) -> int:
    """Write a backup. It replaces an earlier one or an empty file, and nothing else."""
    try:
        if os.path.lexists(file) and (file.is_dir() or file.stat().st_size):
            check_archive(file)
    except (FileError, OSError):
        print(words("data.not_replaced", file=file), file=sys.stderr)
        return 1
    with _open_profile() as profile:
        try:
            write_archive(profile.store, file)
        except FileError as error:
            return _fail(words, file, error)
    print(words("data.saved", file=file))
    return 0


def restore(file: Path, words: Translator) -> int:
    """Restore a backup. One that is no backup is refused before the folder is even opened."""
    try:
        check_archive(file)
        with _open_profile() as profile:
            set_aside = profile.restore(file)
    except FileError as error:
        return _fail(words, file, error)
    print(words("data.restored", folder=set_aside))
    return 0


@contextmanager
def _open_profile() -> Iterator[Profile]:
    """Open the data folder, and afterwards print whatever the window would have told."""
    with logging_to(data_folder()), closing(Profile(data_folder(), Worker())) as profile:
        try:
            yield profile
        finally:
            for notice in profile.notices.waiting:
                print(notice.text, file=sys.stderr)


def _record_of(profile: Profile, person: Person) -> dict[str, dict[str, Any]]:
    found = {}
    for game in LADDERS:
        standing = profile.challenges.standing(person, game)
        found[game] = {
            "games": standing.totals.games,
            "games_won": standing.totals.games_won,
            "hands": standing.totals.hands,
            "hands_won": standing.totals.hands_won,
            "puzzles": len(profile.exercises.first_tries(person, game)),
            "ladder": standing.highest_won,
        }
    return found


def _fail(words: Translator, path: Path, error: FileError) -> int:
    print(f"{path}: {words.file_error(error)}", file=sys.stderr)
    return 1
