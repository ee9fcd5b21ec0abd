"""Lining up a Longana rack for its own zone."""

from typing import NamedTuple

from game.engine.tiles import Rack, weight
from game.engine.view import View


class StringPlan(NamedTuple):
    start: int  # the number it is laid against
    string: Rack  # in the order of laying
    spare: Rack


def longest_string(rack: Rack, end: int) -> Rack:
    """Of two as long, the heavier."""
    strings = (
        (tile, *longest_string(tuple(rest for rest in rack if rest != tile), tile.other(end)))
        for tile in rack
        if end in tile
    )
    return max(strings, key=lambda string: (len(string), weight(string)), default=())


def plan(view: View) -> StringPlan | None:
    """None until there is a zone to plan for, or if the view has no rack."""
    if view.seat is None or not view.position.turns:
        return None
    end = view.position.board.ends[view.seat]
    string = longest_string(view.rack, end)
    return StringPlan(end, string, tuple(tile for tile in view.rack if tile not in string))
