"""Reading the saves named on a command line, from files or standard input."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from game.cli.wildcards import expand
from game.storage.errors import Fault, FileError
from game.storage.formats.save import SavedGame, read_save
from game.storage.json_files import read_json
from game.storage.json_parsing import MAX_BYTES, parse_json


def read_saves(files: Iterable[str]) -> Iterator[tuple[str, SavedGame | FileError]]:
    """Yield where each save came from, and the save or what is wrong with it.

    The file `-` is the standard input, with one save per line.
    """
    for file in files:
        if file == "-":
            yield from _read_input()
        elif names := expand(file):
            yield from ((name, _load(partial(read_json, Path(name)))) for name in names)
        else:
            yield file, FileError(Fault.NO_FILE_MATCHES)


def _read_input() -> Iterator[tuple[str, SavedGame | FileError]]:
    try:
        for number, line in enumerate(_lines(), 1):
            if line.strip():
                yield f"-:{number}", _load(partial(parse_json, line))
    except OSError as error:
        yield "-", FileError(Fault.NO_INPUT, why=error.strerror)


def _lines() -> Iterator[bytes]:
    if sys.stdin is None:  # it was closed before the program started
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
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
