"""What happened, for whoever follows the game. Events hold public facts only."""

from dataclasses import dataclass

from game.engine.opening import Opening
from game.engine.outcome import GameResult, HandResult
from game.engine.refusals import Reason
from game.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class DrewForOpening:
    """Each round lists (seat, tile) for those who turned one up. The tiles then go back."""

    rounds: tuple[tuple[tuple[int, Tile], ...], ...]
    seat: int


@dataclass(frozen=True, slots=True)
class ThrownIn:
    reason: Reason


@dataclass(frozen=True, slots=True)
class Dealt:
    number: int


@dataclass(frozen=True, slots=True)
class Opens:
    seat: int
    opening: Opening


@dataclass(frozen=True, slots=True)
class Played:
    seat: int
    tile: Tile
    arm: int | None


@dataclass(frozen=True, slots=True)
class Passed:
    seat: int


@dataclass(frozen=True, slots=True)
class ZoneOpened:
    seat: int


@dataclass(frozen=True, slots=True)
class ZoneClosed:
    seat: int


@dataclass(frozen=True, slots=True)
class HandEnded:
    result: HandResult


@dataclass(frozen=True, slots=True)
class GameWon:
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
