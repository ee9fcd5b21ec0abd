"""The events that tell what happened in a game. They hold public facts only."""

from dataclasses import dataclass

from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult
from game.engine.refusals import Reason
from game.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class DrewForOpening:
    """The seats drew tiles for who opens, and `seat` drew highest.

    Each round lists (seat, tile) for those who turned one up. The tiles then go back.
    """

    rounds: tuple[tuple[tuple[int, Tile], ...], ...]
    seat: int


@dataclass(frozen=True, slots=True)
class ThrownIn:
    """A deal was thrown in, and the tiles are dealt again."""

    reason: Reason


@dataclass(frozen=True, slots=True)
class Dealt:
    """The hand with this number, counted from 1, was dealt."""

    number: int


@dataclass(frozen=True, slots=True)
class Opens:
    """It is settled which seat opens the hand."""

    seat: int
    opening: Opening


@dataclass(frozen=True, slots=True)
class Played:
    """A seat laid a tile. The salida has no arm."""

    seat: int
    tile: Tile
    arm: int | None


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat passed."""

    seat: int


@dataclass(frozen=True, slots=True)
class ZoneOpened:
    """A seat's zone became open to everyone."""

    seat: int


@dataclass(frozen=True, slots=True)
class ZoneClosed:
    """A seat's zone was closed again."""

    seat: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    """The hand ended, in a dominó or a tranca."""

    result: HandResult


@dataclass(frozen=True, slots=True)
class GameWon:
    """A side reached the target."""

    result: GameResult


Event = (
    DrewForOpening
    | ThrownIn
    | Dealt
    | Opens
    | Played
    | Passed
    | ZoneOpened
    | ZoneClosed
    | HandEnded
    | GameWon
)
Events = tuple[Event, ...]
