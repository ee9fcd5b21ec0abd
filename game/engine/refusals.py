"""Why the rules refuse something, as codes with arguments. `game.text` puts them into words."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto


class Reason(StrEnum):
    """The code of a refusal. Each has a phrase `refusal.CODE`."""

    # Setting up
    UNKNOWN_RULE = auto()
    BAD_RULE = auto()
    BAD_TARGET = auto()
    SEAT_COUNT = auto()
    # Dealing
    GAME_OVER = auto()
    HAND_UNFINISHED = auto()
    RACK_COUNT = auto()
    RACK_SIZE = auto()
    NOT_IN_SET = auto()
    DEALT_TWICE = auto()
    FIVE_DOUBLES = auto()
    NO_DOUBLE = auto()
    GORDA_ASLEEP = auto()
    WRONG_OPENER = auto()
    OPENER_UNCHOSEN = auto()
    NOTHING_TO_CHOOSE = auto()
    # Moving
    NO_HAND = auto()
    HAND_OVER = auto()
    NOT_YOUR_TURN = auto()
    NOT_HELD = auto()
    MUST_PLAY = auto()
    MUST_LEAD = auto()
    MUST_LEAD_DOUBLE = auto()
    SALIDA_HAS_NO_ARM = auto()
    ARM_MISSING = auto()
    NO_SUCH_ARM = auto()
    NO_MATCH = auto()
    FITS_NOWHERE = auto()
    NO_ZONE = auto()
    ZONE_CLOSED = auto()
    PASSED_LATER = auto()


@dataclass(frozen=True, slots=True)
class Refusal:
    """Why the rules refuse something: a code, and the values that its phrase needs."""

    reason: Reason
    args: Mapping[str, object]


def refusal(reason: Reason, **args: object) -> Refusal:
    return Refusal(reason, args)


class IllegalActionError(Exception):
    """Raised for an action, deal or house rule that the rules forbid. Nothing has changed."""

    def __init__(self, why: Refusal) -> None:
        super().__init__(why)
        self.refusal = why


def illegal(reason: Reason, **args: object) -> IllegalActionError:
    return IllegalActionError(Refusal(reason, args))
