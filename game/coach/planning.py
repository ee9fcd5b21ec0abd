"""The Longana planner: the longest string that a rack can lay in its own zone.

`ai.simulator.longest_string` does the same for thousands of racks, but gives no order.
"""

from typing import NamedTuple

from game.engine.actions import Play
from game.engine.rules import Rules
from game.engine.tiles import Rack, RackOrder, weight
from game.engine.view import View


class StringPlan(NamedTuple):
    """A rack split into its longest string and the tiles left over."""

    start: int  # the number it is laid against
    string: Rack  # in the order of laying
    spare: Rack

    @property
    def lined_up(self) -> RackOrder:
        """The rack in the order of the string, followed by the spare tiles.

        Each tile of the string has on top the half that is laid first.
        """
        order, end = [], self.start
        for tile in self.string:
            order.append((end, tile.other(end)))
            end = tile.other(end)
        return (*order, *((tile.high, tile.low) for tile in self.spare))


def longest_string(rack: Rack, end: int) -> Rack:
    """Return the longest run of tiles that can be laid from `end`; of two as long, the heavier."""
    strings = (
        (tile, *longest_string(tuple(rest for rest in rack if rest != tile), tile.other(end)))
        for tile in rack
        if end in tile
    )
    return max(strings, key=lambda string: (len(string), weight(string)), default=())


def can_plan(rules: Rules) -> bool:
    """Return whether seats have zones of their own to line a rack up for."""
    return rules.zone_of(0) is not None


def plan(view: View) -> StringPlan | None:
    """Return the viewer's plan, or None if it has no rack or there is no zone yet."""
    if view.seat is None or not view.position.turns:
        return None
    end = view.position.board.ends[view.seat]
    string = longest_string(view.rack, end)
    return StringPlan(end, string, tuple(tile for tile in view.rack if tile not in string))


def departs_from_plan(view: View, play: Play) -> Play | None:
    """Return the plan's own move if `play` goes against it. Shedding a spare tile doesn't."""
    found = plan(view) if can_plan(view.rules) else None
    if found is None or not found.string:
        return None
    first = Play(found.string[0], view.seat)
    is_spare = play.arm != view.seat and play.tile in found.spare
    return None if play == first or is_spare else first
