"""What a careful player keeps count of."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.engine.actions import Pass, Play
from game.engine.position import Position
from game.engine.tiles import Tile
from game.engine.view import View


class Count(NamedTuple):
    """Where the tiles that carry one number are."""

    played: int
    yours: int
    unseen: int


def unseen(view: View) -> list[Tile]:
    """In other racks or asleep."""
    known = {*view.position.laid, *view.rack}
    return [tile for tile in view.rules.tiles if tile not in known]


def counts(view: View) -> list[Count]:
    """By number."""
    places = (view.position.laid, view.rack, unseen(view))
    return [
        Count(*(sum(number in tile for tile in tiles) for tiles in places))
        for number in view.rules.numbers
    ]


@lru_cache(maxsize=1)  # the counting board asks on every frame
def passed_on(position: Position) -> list[set[int]]:
    """By seat: each number of which any tile would have done when they passed."""
    rules = position.rules
    found: list[set[int]] = [set() for _ in range(rules.seats)]
    for before, (seat, move), _ in position.steps():
        if isinstance(move, Pass):
            wanted = {play.tile for play in before.plays(seat, rules.tiles)}
            found[seat] |= {n for n in before.board.numbers if wanted.issuperset(rules.suit(n))}
    return found


def times_exposed(position: Position) -> list[Counter[int]]:
    """By seat: how often they have left each number showing."""
    found: list[Counter[int]] = [Counter() for _ in range(position.rules.seats)]
    for _, (seat, move), after in position.steps():
        if isinstance(move, Play):
            found[seat].update(set(move.tile) if move.arm is None else [after.board.ends[move.arm]])
    return found
