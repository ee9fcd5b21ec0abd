"""Turning a file's bytes into a JSON document, in whatever form an editor left them."""

import json
from itertools import chain
from typing import Any

from game.storage.errors import Fault, FileError
from game.storage.validation import keyword

MAX_DEPTH, MAX_MEGABYTES = 50, 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


def parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise FileError(Fault.TOO_BIG, megabytes=MAX_MEGABYTES)
    text = _decode(data)
    if not text.strip():
        raise FileError(Fault.EMPTY)
    try:
        document = json.loads(text, object_pairs_hook=_by_keyword)
    except json.JSONDecodeError as error:
        raise FileError(Fault.NOT_JSON, line=error.lineno, column=error.colno) from error
    except RecursionError as error:
        raise FileError(Fault.TOO_DEEP) from error
    except ValueError as error:  # Python's limit on the digits of an integer
        raise FileError(Fault.NUMBER_TOO_LONG) from error
    _check_depth(document)
    return document


def _check_depth(document: object) -> None:
    """Refuse deep nesting, which might parse and then overflow the stack of later code."""
    level = [document]
    for _ in range(MAX_DEPTH):
        groups = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        if not (level := list(chain.from_iterable(groups))):
            return
    raise FileError(Fault.TOO_DEEP)


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _by_keyword(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if keyword(key) in found:
            raise FileError(Fault.REPEATED_KEY, field=key)
        found[keyword(key)] = value
    return found
