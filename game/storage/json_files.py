"""Reading JSON files, and writing them so that a crash can't leave half a file."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import appdirs

from game.storage.errors import Fault, FileError
from game.storage.json_parsing import MAX_BYTES as MAX_BYTES
from game.storage.json_parsing import parse_json as parse_json


def data_folder() -> Path:
    """The folder in which this system keeps the player's files."""
    return Path(appdirs.user_data_dir("doble-nueve", appauthor=False))


def json_files(folder: Path) -> list[Path]:
    """The JSON files in a folder, the most recently written first."""
    dated = []
    with suppress(OSError):
        for path in folder.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def read_json(path: Path) -> object:
    return parse_json(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    """The file's bytes, but no more than it takes to know that it is too big."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FileError(Fault.UNREADABLE, why=error.strerror) from error


def as_json(document: object) -> bytes:
    # Lone surrogates, which a loaded name may hold, come out as the JSON escapes they were.
    return (json.dumps(document, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")


def write_bytes(path: Path, data: bytes, *, durably: bool = True) -> None:
    """Replace the file atomically: with all of the data, or not at all.

    `durably` waits for the disk, so that the file outlasts a power cut too.
    """
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with reporting_write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with scratch.open("wb") as file:
                file.write(data)
                if durably:
                    file.flush()
                    os.fsync(file.fileno())
            scratch.replace(path)
    except FileError:
        with suppress(OSError):
            scratch.unlink()
        raise


def remove_temporary_files(folder: Path) -> None:
    """Delete temporary files left by a killed program. A recent one may still be in use."""
    with suppress(OSError):
        for leftover in folder.rglob(".*.json.*.tmp"):
            if leftover.stat().st_mtime < time.time() - 3600:
                leftover.unlink()


def set_aside(path: Path, why: str) -> Path:
    """Move a file to a free name beside it, so that it is never overwritten."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    with reporting_write_errors(path):
        return path.rename(next(name for name in names if not name.exists()))


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Within this block, an `OSError` becomes a `FileError` that names the folder."""
    try:
        yield
    except OSError as error:
        raise FileError(Fault.UNWRITABLE, folder=path.parent, why=error.strerror) from error
