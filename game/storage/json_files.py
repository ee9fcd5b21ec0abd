"""Reading JSON files, and writing them so that a crash can't leave half a file."""

import json
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple, TypeVar

import appdirs

from game.storage.errors import Fault, FileError
from game.storage.json_parsing import MAX_BYTES as MAX_BYTES
from game.storage.json_parsing import parse_json as parse_json

T = TypeVar("T")

_LATEST_TIME = 2**63 - 1  # the most that SQLite can hold
_PAUSES = (0.005, 0.01, 0.02, 0.04, 0.08, 0.16)  # seconds
_IN_USE = (5, 32, 33)  # Windows: access denied, sharing violation, lock violation


def data_folder() -> Path:
    """The folder in which this system keeps the player's files."""
    return Path(appdirs.user_data_dir("doble-nueve", appauthor=False))


class Stamp(NamedTuple):
    """What tells, without reading a file, that it has changed."""

    modified: int  # in nanoseconds
    size: int


def stamp_of(path: Path | os.DirEntry[str]) -> Stamp | None:
    """None if there is no such file."""
    with suppress(OSError):
        status = path.stat()
        return Stamp(max(0, min(status.st_mtime_ns, _LATEST_TIME)), status.st_size)
    return None


def json_files(folder: Path) -> dict[str, Stamp]:
    """The JSON files in a folder, by name. A folder that isn't there has none."""
    try:
        with os.scandir(folder) as entries:
            files = (each for each in entries if _is_json_file(each))
            return {each.name: stamp for each in files if (stamp := stamp_of(each))}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise FileError(Fault.UNREADABLE, why=error.strerror) from error


def _is_json_file(entry: os.DirEntry[str]) -> bool:
    # macOS leaves a "._NAME" beside each file that it copies to a memory stick.
    return entry.name.lower().endswith(".json") and not entry.name.startswith("._")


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
    scratch = scratch_for(path)
    try:
        with reporting_write_errors(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            with scratch.open("wb") as file:
                file.write(data)
                if durably:
                    file.flush()
                    os.fsync(file.fileno())
            once_free(lambda: scratch.replace(path))
    except FileError:
        with suppress(OSError):
            scratch.unlink()
        raise


def scratch_for(path: Path) -> Path:
    """Where this process prepares the file that will replace `path`."""
    return path.with_name(f".{path.name}.{os.getpid()}.tmp")


def once_free(move: Callable[[], T]) -> T:
    """Rename or delete a file, waiting briefly if Windows refuses because a scanner has it open."""
    for pause in _PAUSES:
        try:
            return move()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _IN_USE:
                raise
        time.sleep(pause)
    return move()


def remove_temporary_files(folder: Path) -> None:
    """Delete temporary files left by a killed program. A recent one may still be in use."""
    for parent, _, names in os.walk(folder):
        for name in names:
            if name.startswith(".") and name.endswith(".tmp"):
                with suppress(OSError):
                    if (leftover := Path(parent, name)).stat().st_mtime < time.time() - 3600:
                        leftover.unlink()


def set_aside(path: Path, why: str) -> Path:
    """Move a file to a free name beside it, so that it is never overwritten."""
    names = (path.with_name(f"{path.name}.{why}-{number}") for number in count(1))
    with reporting_write_errors(path):
        free = next(name for name in names if not name.exists())
        return once_free(lambda: path.rename(free))


@contextmanager
def reporting_write_errors(path: Path) -> Iterator[None]:
    """Within this block, an `OSError` becomes a `FileError` that names the folder."""
    try:
        yield
    except OSError as error:
        raise FileError(Fault.UNWRITABLE, folder=path.parent, why=error.strerror) from error
