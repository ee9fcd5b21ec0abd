"""Turning a file's bytes into a JSON document, in whatever form an editor left them."""

import json
import math
import re
from itertools import chain
from typing import Any

from charset_normalizer import from_bytes

from game.storage.errors import Fault, FileError
from game.storage.validation import keyword

MAX_DEPTH, MAX_MEGABYTES = 50, 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_ENCODINGS = [
    *("ascii", "utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "utf_32_le", "utf_32_be"),
    *("cp1252", "latin_1"),  # the last decodes any bytes at all
]
_TRAILING_COMMA = re.compile(r",\s*[]}]")


def parse_json(data: bytes) -> object:
    if len(data) > MAX_BYTES:
        raise FileError(Fault.TOO_BIG, megabytes=MAX_MEGABYTES)
    text = _decode(data)
    if not text.strip():
        raise FileError(Fault.EMPTY)
    try:
        document = json.loads(text, object_pairs_hook=_by_keyword)
    except json.JSONDecodeError as error:
        raise _syntax_error(error) from error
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
    """Decode the bytes in whichever encoding suits their opening and can decode them all.

    The library prefers text that looks ordinary, which a name need not. So it is shown only the
    opening, where the game's own files have nothing but ASCII, and rejects nothing for its looks.
    """
    return str(
        from_bytes(
            data,
            steps=1,
            chunk_size=48,
            threshold=math.inf,
            cp_isolation=_ENCODINGS,
            preemptive_behaviour=False,  # or a name such as "coding: latin-1" would be obeyed
        ).best()
    )


def _syntax_error(error: json.JSONDecodeError) -> FileError:
    """Return the fault in broken JSON, by name if it is something that other notations allow."""
    text, at, fault = error.doc, error.pos, Fault.NOT_JSON
    comma = len(text[: at + 1].rstrip("]}").rstrip()) - 1  # Python points at it or at the bracket
    if text.startswith(("//", "/*", "#"), at) and "{" in text:
        fault = Fault.COMMENT
    elif _TRAILING_COMMA.match(text, comma):
        fault, at = Fault.TRAILING_COMMA, comma
    return FileError(fault, line=text.count("\n", 0, at) + 1, column=at - text.rfind("\n", 0, at))


def _by_keyword(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if keyword(key) in found:
            raise FileError(Fault.REPEATED_KEY, field=key)
        found[keyword(key)] = value
    return found
