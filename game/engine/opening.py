"""Who opens a hand, why, and with what. All of it is public."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.engine.tiles import Deal, Tile, doubles


class OpeningReason(StrEnum):
    """Why a seat opens the hand."""

    DRAW = auto()
    HIGHEST_DOUBLE = auto()
    WON = auto()
    WINNERS_CHOOSE = auto()
    ROTATION = auto()
    AGAIN = auto()
    NEXT_AFTER_DRAW = auto()
    NEXT_WITH_DOUBLE = auto()


class Lead(StrEnum):
    """Which tiles may be the salida."""

    ANY = auto()
    ANY_DOUBLE = auto()
    SHOWN = auto()


@dataclass(frozen=True, slots=True)
class Opening:
    """Who may open a hand, why, and with what.

    `seats` has just one seat, unless a draw or the winners' choice settles it.
    """

    why: OpeningReason
    seats: tuple[int, ...]
    lead: Lead = Lead.ANY
    shown: Tile | None = None
    without_double: tuple[int, ...] = ()


def by_highest_double(deal: Deal, lead: Lead) -> Opening:
    tile, seat = max((tile, seat) for seat, rack in enumerate(deal) for tile in doubles(rack))
    return Opening(OpeningReason.HIGHEST_DOUBLE, (seat,), lead, shown=tile)
