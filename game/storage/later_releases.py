"""Telling a later release's files from damaged ones, and keeping the parts that are unknown."""

from typing import Any

from game.engine.refusals import Reason
from game.storage.errors import Fault, FileError

_UNKNOWN = (
    f"fault.{Fault.NEWER_VERSION}",
    f"refusal.{Reason.UNKNOWN_RULE}",
    f"refusal.{Reason.BAD_RULE}",
)
_GROWING_LISTS = ("game", "player")


def is_from_later_release(error: FileError) -> bool:
    """Return whether the trouble is a version, game, rule or player unknown to this release."""
    if error.key == f"fault.{Fault.NOT_A_CHOICE}":
        return error.details["field"] in _GROWING_LISTS
    return error.key in _UNKNOWN


def is_damaged(error: FileError) -> bool:
    """Return whether no release could read the file, so that it should be set aside."""
    return error.is_damage and not is_from_later_release(error)


def with_unknown_keys(written: Any, stored: object) -> Any:
    """Return `written`, with the keys that only `stored` has added at every depth."""
    if isinstance(written, dict) and isinstance(stored, dict):
        known = {key: with_unknown_keys(value, stored.get(key)) for key, value in written.items()}
        return known | {key: value for key, value in stored.items() if key not in written}
    if isinstance(written, list) and isinstance(stored, list) and len(written) == len(stored):
        return list(map(with_unknown_keys, written, stored))
    return written
