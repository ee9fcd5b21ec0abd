"""Reading JSON as editors leave it, and writing it so that a crash can't leave half a file."""

import codecs
import json
import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

import appdirs

from game.storage.faults import Fault, FileError

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


def data_folder() -> Path:
    return Path(appdirs.user_data_dir("doble-nueve", appauthor=False))


def json_files(folder: Path) -> list[Path]:
    """The most recently written first."""
    dated = []
    with suppress(OSError):
        for path in folder.glob("*.json"):
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(dated, reverse=True)]


def read_json(path: Path) -> object:
    try:
        with path.open("rb") as file:
            return parse_json(file.read(MAX_BYTES + 1))
    except OSError as error:
        raise FileError(Fault.UNREADABLE, why=error.strerror) from error


def parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise FileError(Fault.TOO_BIG, megabytes=MAX_MEGABYTES)
    text = _decode(data)
    if not text.strip():
        raise FileError(Fault.EMPTY)
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise FileError(Fault.NOT_JSON, line=error.lineno, column=error.colno) from error
    except RecursionError as error:
        raise FileError(Fault.TOO_DEEP) from error
    except ValueError as error:  # Python's limit on the digits of an integer
        raise FileError(Fault.NUMBER_TOO_LONG) from error


def write_json(path: Path, document: object) -> None:
    # Lone surrogates, which a loaded name may hold, come out as the JSON escapes they were.
    data = (json.dumps(document, ensure_ascii=False) + "\n").encode("utf-8", "backslashreplace")
    scratch = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with scratch.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        scratch.replace(path)
    except OSError as error:
        with suppress(OSError):
            scratch.unlink()
        raise FileError(Fault.UNWRITABLE, folder=path.parent, why=error.strerror) from error


def set_aside(path: Path) -> Path:
    """Move an unusable file to a free name beside it, so that it is never overwritten."""
    names = (path.with_name(f"{path.name}.unreadable-{number}") for number in count(1))
    try:
        return path.rename(next(name for name in names if not name.exists()))
    except OSError as error:
        raise FileError(Fault.UNWRITABLE, folder=path.parent, why=error.strerror) from error


def _decode(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise FileError(Fault.REPEATED_KEY, field=key)
        found[key] = value
    return found
