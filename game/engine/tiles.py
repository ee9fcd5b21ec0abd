"""Tiles and sets of them."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Tile(NamedTuple):
    """A domino, high number first."""

    high: int
    low: int

    @classmethod
    def of(cls, one: int, other: int) -> "Tile":
        return cls(max(one, other), min(one, other))

    @property
    def pips(self) -> int:
        return self.high + self.low

    @property
    def is_double(self) -> bool:
        return self.high == self.low

    def other(self, number: int) -> int:
        """Return the number left showing when this tile is laid against `number`."""
        return self.low if number == self.high else self.high

    def __str__(self) -> str:
        return f"{self.high}-{self.low}"


Rack = tuple[Tile, ...]
Deal = tuple[Rack, ...]
# A rack as its owner has arranged it: each tile as (upper half, lower half), left to right.
RackOrder = tuple[tuple[int, int], ...]


@cache
def full_set(highest: int) -> tuple[Tile, ...]:
    return tuple(Tile(high, low) for high in range(highest + 1) for low in range(high + 1))


def weight(tiles: Iterable[Tile]) -> int:
    return sum(tile.pips for tile in tiles)


def doubles(tiles: Iterable[Tile]) -> list[Tile]:
    return [tile for tile in tiles if tile.is_double]
