"""Sorting and rearranging a rack. Each tile in an order is (upper half, lower half)."""

from collections import Counter
from functools import lru_cache

from game.engine.tiles import Rack, RackOrder, Tile


def tiles_of(order: RackOrder) -> Rack:
    return tuple(Tile.of(*halves) for halves in order)


@lru_cache(maxsize=4)  # asked for several times a frame
def arranged(rack: Rack, order: RackOrder) -> RackOrder:
    """Return `rack` in the owner's order, as far as that order covers it."""
    placed = dict(zip(tiles_of(order), order, strict=True))
    kept = tuple(halves for tile, halves in placed.items() if tile in rack)
    return kept + tuple((tile.high, tile.low) for tile in rack if tile not in placed)


def moved(order: RackOrder, tile: Tile, place: int) -> RackOrder:
    rest = list(order)
    rest.insert(place, rest.pop(tiles_of(order).index(tile)))
    return tuple(rest)


def flipped(order: RackOrder, tile: Tile) -> RackOrder:
    return tuple((b, a) if Tile.of(a, b) == tile else (a, b) for a, b in order)


def next_sort(order: RackOrder) -> RackOrder:
    """Return the rack sorted by number, highest first.

    If it is so already, it is grouped instead by the numbers held most.
    """
    by_number = tuple((tile.high, tile.low) for tile in sorted(tiles_of(order), reverse=True))
    return _by_suit(by_number) if order == by_number else by_number


def _by_suit(order: RackOrder) -> RackOrder:
    rest = list(tiles_of(order))
    grouped: list[tuple[int, int]] = []
    while rest:
        held = Counter(number for tile in rest for number in set(tile))
        _, suit = max((times, number) for number, times in held.items())
        grouped += sorted(((suit, tile.other(suit)) for tile in rest if suit in tile), reverse=True)
        rest = [tile for tile in rest if suit not in tile]
    return tuple(grouped)
