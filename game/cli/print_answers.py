"""Printing a command's answer, or its error, for each save named on the command line."""

import json
import sys
from collections.abc import Callable, Iterable
from typing import Any

from game.cli.read_saves import read_saves
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame
from game.text.translator import Translator


def answer_each(
    files: Iterable[str],
    words: Translator,
    answer: Callable[[SavedGame], dict[str, Any] | str],
    *,
    as_json: bool,
) -> int:
    """Print `answer` for each save, and return the exit status.

    `answer` gives JSON or text to suit `as_json`, or raises `FileError`.
    """
    status = 0
    for source, saved in read_saves(files):
        try:
            if isinstance(saved, FileError):
                raise saved
            found = answer(saved)
            print(json.dumps(found) if as_json else f"{source}: {found}", flush=True)
        except FileError as error:
            status = 1
            if as_json:  # for programs, so the same in every locale
                print(
                    json.dumps({"error": Translator("en").file_error(error), "file": source}),
                    flush=True,
                )
            else:
                print(f"{source}: {words.file_error(error)}", file=sys.stderr, flush=True)
    return status
