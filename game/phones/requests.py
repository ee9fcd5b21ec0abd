"""What a phone may ask, and reading it from the JSON that the page sends."""

import json
import re
from dataclasses import dataclass
from typing import Any, TypeVar

from game.engine.actions import Action, ChooseOpener
from game.engine.notation import parse_halves, parse_move
from game.engine.tiles import RackOrder
from game.text.catalog import LANGUAGES

T = TypeVar("T")

# The words of the table that a phone offers. Each has a phrase `word.NAME.said`.
SAYINGS = (
    *("gorda", "agachao", "matar", "fresca", "caja", "blanquita"),
    *("pegue", "tranca", "capicua", "pollona"),
)


@dataclass(frozen=True, slots=True)
class Join:
    """A connection's first message: the phone's key, and a code or link if it is new here."""

    key: str
    invitation: str | None
    language: str | None  # None for the laptop's


@dataclass(frozen=True, slots=True)
class Sit:
    """Who a guest is: the id of someone on the list, or else a name that they have typed."""

    person: str
    name: str


@dataclass(frozen=True, slots=True)
class NotMe:
    """Take back a `Sit`."""


@dataclass(frozen=True, slots=True)
class Leave:
    """Leave the night."""


@dataclass(frozen=True, slots=True)
class Arrive:
    """Join the night again."""


@dataclass(frozen=True, slots=True)
class Act:
    """A move or a choice of opener, in answer to the view with that number."""

    view: int
    action: Action


@dataclass(frozen=True, slots=True)
class NextHand:
    """Deal, in answer to the view with that number."""

    view: int


@dataclass(frozen=True, slots=True)
class Arrange:
    """Put the rack in this order."""

    order: RackOrder


@dataclass(frozen=True, slots=True)
class Sort:
    """Sort the rack, or sort it the other way."""


@dataclass(frozen=True, slots=True)
class Say:
    """Say one of the `SAYINGS`."""

    word: str


GameRequest = Act | NextHand | Arrange | Sort
Request = Join | Sit | NotMe | Leave | Arrive | Say | GameRequest


def read_request(text: str) -> Request:
    """Parse a request. Raises `ValueError` for anything that the page would not have sent."""
    try:
        message = json.loads(text)
    except RecursionError as error:
        raise ValueError("nested too deeply") from error
    if not isinstance(message, dict):
        raise ValueError("not an object")
    match message.get("type"):
        case "join":
            return _read_join(message)
        case "sit" if "person" in message:
            return Sit(_field(message, "person", str), "")
        case "sit":
            return Sit("", _field(message, "name", str))
        case "not_me":
            return NotMe()
        case "leave":
            return Leave()
        case "arrive":
            return Arrive()
        case "move":
            return Act(_field(message, "view", int), parse_move(_field(message, "move", str)))
        case "opener":
            return Act(_field(message, "view", int), ChooseOpener(_field(message, "seat", int)))
        case "next_hand":
            return NextHand(_field(message, "view", int))
        case "arrange":
            return Arrange(tuple(map(parse_halves, _field(message, "order", str).split())))
        case "sort":
            return Sort()
        case "say" if message.get("word") in SAYINGS:
            return Say(message["word"])
    raise ValueError("not a request")


def _read_join(message: dict[str, Any]) -> Join:
    key = _field(message, "key", str)
    if not re.fullmatch("[0-9a-f]{32}", key):
        raise ValueError("not a key")
    invitation = _field(message, "invitation", str) if message.get("invitation") else None
    language = message.get("language")
    return Join(key, invitation, language if language in LANGUAGES else None)


def _field(message: dict[str, Any], name: str, kind: type[T]) -> T:
    value = message.get(name)
    if not isinstance(value, kind) or isinstance(value, bool):
        raise ValueError(f"no {name}")
    return value
