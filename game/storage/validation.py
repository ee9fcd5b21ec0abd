"""Checked reading of the values in a JSON document."""

import re
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from game.engine.actions import Pass
from game.engine.notation import WrittenPlay, parse_halves, parse_tile, parse_written_move
from game.engine.tiles import Tile
from game.storage.errors import Fault, FileError

T = TypeVar("T")
Word = TypeVar("Word", bound=str)

_NOT_A = {dict: Fault.NOT_OBJECT, list: Fault.NOT_LIST, str: Fault.NOT_TEXT, int: Fault.NOT_NUMBER}


def typed(value: object, kind: type[T], field: str) -> T:
    if kind is int and (number := whole_number(value)) is not None:
        value = number
    if not isinstance(value, kind) or isinstance(value, bool):
        raise FileError(_NOT_A[kind], field=field, value=value)
    return value


def whole_number(value: object) -> int | None:
    """Return the number written as 100, 100.0 or "100", or None if this is no whole number."""
    if isinstance(value, str):
        found = re.fullmatch(r"(-?[0-9]{1,18})(\.0+)?", value.strip())
        return int(found[1]) if found else None
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


def required(document: dict[str, Any], field: str, kind: type[T]) -> T:
    if field not in document:
        raise FileError(Fault.MISSING, field=field)
    return typed(document[field], kind, field)


def each(values: object, kind: type[T], field: str) -> tuple[T, ...]:
    return tuple(typed(value, kind, f"{field}[]") for value in typed(values, list, field))


def listed(document: dict[str, Any], field: str, kind: type[T]) -> tuple[T, ...]:
    return each(required(document, field, list), kind, field)


def keyword(text: str) -> str:
    return text.strip().lower()


def one_of(document: dict[str, Any], field: str, allowed: Collection[Word]) -> Word:
    value = required(document, field, str)
    for word in allowed:
        if word == keyword(value):
            return word
    raise FileError(Fault.NOT_A_CHOICE, field=field, value=value, allowed=tuple(allowed))


def versioned(document: object, format_name: str, newest: int) -> dict[str, Any]:
    """Return the document, if it is of this format and of a version that this release can read."""
    if not isinstance(document, dict) or keyword(str(document.get("format"))) != format_name:
        raise FileError(Fault.WRONG_FORMAT, format=format_name)
    version = required(document, "version", int)
    if version > newest:
        raise FileError(Fault.NEWER_VERSION, version=version, newest=newest)
    if version < 1:
        allowed = tuple(range(1, newest + 1))
        raise FileError(Fault.NOT_A_CHOICE, field="version", value=version, allowed=allowed)
    return document


def halves(value: object) -> tuple[int, int]:
    return _parsed(value, parse_halves, Fault.BAD_TILE)


def tile(value: object) -> Tile:
    return _parsed(value, parse_tile, Fault.BAD_TILE)


def move(value: object) -> WrittenPlay | Pass:
    return _parsed(value, parse_written_move, Fault.BAD_MOVE)


def _parsed(value: object, parse: Callable[[str], T], fault: Fault) -> T:
    # Without its quotes, a tile such as 93 or [9, 3] is a number or a list in JSON.
    if isinstance(value, str | int | list):
        with suppress(ValueError):
            return parse(str(value))
    raise FileError(fault, value=value)
