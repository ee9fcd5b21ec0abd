"""What a seat can do. A move prints as it is written in a save."""

from dataclasses import dataclass
from typing import NamedTuple

from game.engine.tiles import Tile


@dataclass(frozen=True, slots=True)
class Play:
    """Lay a tile on an arm: an end of the line, or a seat's zone. The salida has no arm."""

    tile: Tile
    arm: int | None = None

    def __str__(self) -> str:
        return str(self.tile) if self.arm is None else f"{self.tile}@{self.arm}"


@dataclass(frozen=True, slots=True)
class Pass:
    """Give up the turn, which is allowed only with nothing to play."""

    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True, slots=True)
class ChooseOpener:
    """The winners of the last hand say which of them opens this one."""

    opener: int


Move = Play | Pass
Action = Move | ChooseOpener


class Turn(NamedTuple):
    """One entry of a hand's public history: a seat and its move."""

    seat: int
    move: Move
