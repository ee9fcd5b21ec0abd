"""A folder of saves. A file is named by its game's id, never by anything that a player typed."""

import os
import secrets
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto
from functools import partial
from pathlib import Path

from game.storage import validation
from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.save import FORMAT, VERSION, SavedGame, read_save, write_save
from game.storage.json_files import json_files


class SaveKind(StrEnum):
    """The list of saved games that a save belongs in."""

    UNFINISHED = auto()
    COPY = auto()  # kept as it was saved: playing on from it makes another game
    FINISHED = auto()


class SaveFolder:
    """The folder of saved games, which lists them and names the files of new ones."""

    def __init__(self, folder: Path, spares: Path) -> None:
        self._folder, self._spares = folder, spares

    def new_file(self) -> BackedUpFile:
        return self._file(f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}")

    def of_kind(
        self, kind: SaveKind | None
    ) -> Iterator[tuple[BackedUpFile, SavedGame | FileError]]:
        """The saves of one kind, or with None of all, the most recently played first.

        A file that won't load comes with its error.
        """
        for path in json_files(self._folder):
            file = self._file(path.stem)  # its own name, since an id inside it could point anywhere
            try:
                if saved := file.read(partial(_read_if, kind)):
                    yield file, saved
            except FileError as error:
                yield file, error

    def _file(self, game_id: str) -> BackedUpFile:
        return BackedUpFile(self._folder / f"{game_id}.json", self._spares)


def store(file: BackedUpFile, saved: SavedGame) -> None:
    """Write the game to the file, with the file's id and the present time."""
    file.write(write_save(replace(saved, game_id=file.path.stem, date=datetime.now())))


def rename(file: BackedUpFile, title: str) -> None:
    """Change a save's title. The rest of the file, and its place in the order, stay the same."""
    document = file.read(lambda stored: validation.versioned(stored, FORMAT, VERSION))
    played = file.path.stat()
    file.write(document | {"title": title})
    with suppress(OSError):
        os.utime(file.path, ns=(played.st_atime_ns, played.st_mtime_ns))


def _read_if(kind: SaveKind | None, document: object) -> SavedGame | None:
    """The game if it is of this kind. One marked as of another kind isn't replayed."""
    keys = document if isinstance(document, dict) else {}
    if keys.get("copy") is True:
        return read_save(document) if kind in (None, SaveKind.COPY) else None
    if kind is SaveKind.COPY or (kind is SaveKind.UNFINISHED and keys.get("finished") is True):
        return None
    if kind is SaveKind.FINISHED and keys.get("finished") is False:
        return None
    saved = read_save(document)
    found = SaveKind.FINISHED if saved.match.result else SaveKind.UNFINISHED
    return saved if kind in (None, found) else None
