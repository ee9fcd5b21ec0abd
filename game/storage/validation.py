"""Checked reading of the values in a JSON document."""

import re
from collections.abc import Collection
from typing import Any, TypeVar

from game.engine.actions import Move, Pass, Play
from game.engine.tiles import Tile
from game.storage.errors import Fault, FileError

T = TypeVar("T")

_NOT_A = {dict: Fault.NOT_OBJECT, list: Fault.NOT_LIST, str: Fault.NOT_TEXT, int: Fault.NOT_NUMBER}
_TILE = r"\s*([0-9])\s*[-|:]\s*([0-9])\s*"
_MOVE = re.compile(_TILE + r"(?:@\s*([0-9]{1,3})\s*)?")


def typed(value: object, kind: type[T], field: str) -> T:
    if not isinstance(value, kind) or isinstance(value, bool):
        raise FileError(_NOT_A[kind], field=field, value=value)
    return value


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


def one_of(document: dict[str, Any], field: str, allowed: Collection[str]) -> str:
    value = required(document, field, str)
    if keyword(value) not in allowed:
        raise FileError(Fault.NOT_A_CHOICE, field=field, value=value, allowed=tuple(allowed))
    return keyword(value)


def versioned(document: object, format_name: str, newest: int) -> dict[str, Any]:
    """The document, if it is of this format and of a version that this release can read."""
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
    """A tile's two numbers, in the order written."""
    if isinstance(value, str) and (found := re.fullmatch(_TILE, value)):
        return int(found[1]), int(found[2])
    raise FileError(Fault.BAD_TILE, value=value)


def tile(value: object) -> Tile:
    return Tile.of(*halves(value))


def move(value: object) -> Move:
    if isinstance(value, str):
        if keyword(value) == "pass":
            return Pass()
        if found := _MOVE.fullmatch(value):
            arm = None if found[3] is None else int(found[3])
            return Play(Tile.of(int(found[1]), int(found[2])), arm)
    raise FileError(Fault.BAD_MOVE, value=value)
