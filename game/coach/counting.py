"""Counting tiles: what has been played, what is unseen, and who passed on what."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.engine.actions import Pass, Play
from game.engine.position import Position
from game.engine.tiles import Tile
from game.engine.view import View


class NumberCount(NamedTuple):
    """How many of the tiles that carry one number are in each place."""

    played: int
    yours: int
    unseen: int


def unseen(view: View) -> list[Tile]:
    """Return the tiles that are in other racks or asleep."""
    known = {*view.position.laid, *view.rack}
    return [tile for tile in view.rules.tiles if tile not in known]


def might_hold(view: View, seat: int) -> list[Tile]:
    """Return the unseen tiles that another seat's passes don't rule out."""
    passed = passed_on(view.position)[seat]
    return [tile for tile in unseen(view) if passed.isdisjoint(tile)]


def in_other_racks(view: View) -> list[Tile]:
    """Return the unseen tiles that somebody may hold. The rest are asleep."""
    others = (seat for seat in range(view.rules.seats) if seat != view.seat)
    return sorted({tile for seat in others for tile in might_hold(view, seat)})


@lru_cache(maxsize=1)  # the counting board asks for each row
def counts(view: View) -> list[NumberCount]:
    """Return the count of each number, from 0 up."""
    places = (view.position.laid, view.rack, unseen(view))
    return [
        NumberCount(*(sum(number in tile for tile in tiles) for tiles in places))
        for number in view.rules.numbers
    ]


@lru_cache(maxsize=1)  # the counting board asks on every frame
def passed_on(position: Position) -> list[set[int]]:
    """Return, for each seat, the numbers that its passes show it doesn't hold."""
    rules = position.rules
    found: list[set[int]] = [set() for _ in range(rules.seats)]
    for before, (seat, move), _ in position.steps():
        if isinstance(move, Pass):
            wanted = {play.tile for play in before.plays(seat, rules.tiles)}
            found[seat] |= {n for n in before.board.numbers if wanted.issuperset(rules.suit(n))}
    return found


@lru_cache(maxsize=1)  # a reason asks for each seat
def times_exposed(position: Position) -> list[Counter[int]]:
    """Count, for each seat, how often it has left each number showing."""
    found: list[Counter[int]] = [Counter() for _ in range(position.rules.seats)]
    for _, (seat, move), after in position.steps():
        if isinstance(move, Play):
            found[seat].update(set(move.tile) if move.arm is None else [after.board.ends[move.arm]])
    return found
