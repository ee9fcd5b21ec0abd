"""A folder of saves. A file is named by its game's id, never by anything that a player typed."""

import os
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from enum import StrEnum, auto
from pathlib import Path

from game.storage import fields
from game.storage.faults import Fault, FileError
from game.storage.files import json_files, read_json, write_json
from game.storage.savefile import FORMAT, VERSION, SavedGame, read_save, write_save


class Kind(StrEnum):
    UNFINISHED = auto()
    COPY = auto()  # kept as it was saved: playing on from it makes another game
    FINISHED = auto()


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def write(self, saved: SavedGame) -> None:
        dated = replace(saved, date=datetime.now())
        write_json(self._path(saved.game_id), write_save(dated))

    def of_kind(self, kind: Kind | None) -> Iterator[tuple[Path, SavedGame | FileError]]:
        """The most recently played first, with any file that won't load. None gives every kind."""
        for path in json_files(self.folder):
            try:
                document = read_json(path)
                if kind in (None, _kind_claimed(document)):  # the rest aren't worth replaying
                    saved = read_save(document)
                    if kind is not Kind.UNFINISHED or saved.match.result is None:
                        # The file's own name, since an id inside it could point anywhere.
                        yield path, replace(saved, game_id=path.stem)
            except FileError as error:
                yield path, error

    def rename(self, game_id: str, title: str) -> None:
        """The rest of the file, and its place in the order, stay as they are."""
        path = self._path(game_id)
        document = fields.versioned(read_json(path), FORMAT, VERSION)
        played = path.stat()
        write_json(path, document | {"title": title})
        with suppress(OSError):
            os.utime(path, ns=(played.st_atime_ns, played.st_mtime_ns))

    def delete(self, game_id: str) -> None:
        try:
            self._path(game_id).unlink(missing_ok=True)
        except OSError as error:
            raise FileError(Fault.UNWRITABLE, folder=self.folder, why=error.strerror) from error

    def _path(self, game_id: str) -> Path:
        return self.folder / f"{game_id}.json"


def _kind_claimed(document: object) -> Kind:
    keys = document if isinstance(document, dict) else {}
    if keys.get("copy") is True:
        return Kind.COPY
    return Kind.FINISHED if keys.get("finished") is True else Kind.UNFINISHED
