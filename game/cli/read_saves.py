"""Reading the saves named on a command line, from files or standard input."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save
from game.storage.json_files import MAX_BYTES, parse_json, read_json


def read_saves(files: Iterable[str]) -> Iterator[tuple[str, SavedGame | FileError]]:
    """Each save, or what is wrong with it, and where it came from. `-` is one save per line."""
    for file in files:
        if file != "-":
            yield file, _load(partial(read_json, Path(file)))
            continue
        for number, line in enumerate(_lines(), 1):
            if line.strip():
                yield f"-:{number}", _load(partial(parse_json, line))


def _lines() -> Iterator[bytes]:
    while line := sys.stdin.buffer.readline(MAX_BYTES + 1):
        rest = line
        while rest and not rest.endswith(b"\n"):  # too long to keep, but still just one save
            rest = sys.stdin.buffer.readline(MAX_BYTES)
        yield line


def _load(read: Callable[[], object]) -> SavedGame | FileError:
    try:
        return read_save(read())
    except FileError as error:
        return error
