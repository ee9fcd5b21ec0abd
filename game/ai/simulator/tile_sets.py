"""Sets of tiles as 64-bit numbers. Bit i stands for the i-th tile of the double-nine set."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.engine.tiles import Tile, doubles, full_set

TileSets = NDArray[np.uint64]
Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

TILES = full_set(9)
INDEX = {tile: index for index, tile in enumerate(TILES)}
NUMBERS = range(10)


def set_of(tiles: Iterable[Tile]) -> np.uint64:
    return np.uint64(sum(1 << INDEX[tile] for tile in tiles))


def tiles_in(tiles: np.uint64) -> tuple[Tile, ...]:
    return tuple(tile for tile, index in INDEX.items() if int(tiles) >> index & 1)


# By tile
BIT = np.array([set_of([tile]) for tile in TILES])
HIGH = np.array([tile.high for tile in TILES])
LOW = np.array([tile.low for tile in TILES])
PIPS = HIGH + LOW
# By number
SUIT = np.array([set_of(tile for tile in TILES if number in tile) for number in NUMBERS])

NONE = set_of([])
DOUBLES = set_of(doubles(TILES))
_PIP_DIGITS = [set_of(tile for tile in TILES if tile.pips >> digit & 1) for digit in range(5)]


def size(sets: TileSets) -> NDArray[np.uint8]:
    """Return the number of tiles in each set."""
    return np.bitwise_count(sets)


def weight(sets: TileSets) -> Ints:
    """Return the pips in each set, added up one binary digit at a time."""
    total = np.zeros(sets.shape, np.int16)
    for tiles in reversed(_PIP_DIGITS):
        total += total + size(sets & tiles)
    return total


def union(sets: TileSets) -> TileSets:
    """Return the union of the sets along the first axis."""
    return np.asarray(np.bitwise_or.reduce(sets, axis=0))


def members(sets: TileSets) -> tuple[Ints, Ints]:
    """List every tile of every set in order, as two arrays.

    The first has the set's place in the flattened array, and the second has the tile.
    """
    bits = np.unpackbits(np.ascontiguousarray(sets, "<u8").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(np.bool_))
    return found >> 6, found & 63
