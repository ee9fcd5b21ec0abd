"""How a hand and a game came out, with everything needed to check the count."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.engine.tiles import Rack, weight


class End(StrEnum):
    """How a hand ended: somebody went out, or nobody could play."""

    DOMINO = auto()
    TRANCA = auto()


class Verdict(StrEnum):
    """Why the winner won, or why nobody did."""

    WENT_OUT = auto()
    LIGHTEST_PLAYER = auto()
    LIGHTEST_TEAM = auto()
    TIE_TO_OPENER = auto()
    TIED = auto()
    VOID = auto()


@dataclass(frozen=True, slots=True)
class HandResult:
    """How a hand came out, and what it scored.

    `left` is every rack as it was turned up; the winner scores those of the `counted` seats.
    The `bonus` goes to the opener's side, whoever wins, and is no part of `points`.
    """

    verdict: Verdict
    opener: int
    winner: int | None
    left: tuple[Rack, ...]
    counted: tuple[int, ...] = ()
    capicua: bool = False
    multiplier: int = 1
    # What was compared in a tranca: groups of seats, lightest group first.
    weighed: tuple[tuple[int, ...], ...] = ()
    bonus: int = 0

    @property
    def end(self) -> End:
        return End.DOMINO if self.verdict is Verdict.WENT_OUT else End.TRANCA

    @property
    def points(self) -> int:
        return self.weight_of(self.counted) * self.multiplier

    def weight_of(self, seats: tuple[int, ...]) -> int:
        return sum(weight(self.left[seat]) for seat in seats)


@dataclass(frozen=True, slots=True)
class GameResult:
    """The side that won the game, and how many games that counts for in the tally."""

    side: int
    pollona: bool = False
    games: int = 1
