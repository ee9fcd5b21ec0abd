"""Which move a tile let go at some point on the table is meant to be."""

import math
from collections.abc import Collection

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.layout.board import BoardLayout
from game.layout.geometry import Point

# In tile units from the middle of the place where the tile would lie.
ON, NEAR = 1.0, 3.0


def drop_target(layout: BoardLayout, tile: Tile, at: Point, legal: Collection[object]) -> Play:
    """Return the move that a tile let go at this point is meant to be.

    A legal one is favoured, but a clear try at an illegal one is returned.
    """
    plays = [Play(tile, arm) for arm in range(len(layout.tips))] or [Play(tile)]
    away = {play: distance(layout, play, at) for play in plays}
    plays.sort(key=away.__getitem__)
    nearest = plays[0]
    allowed = next((play for play in plays if play in legal), None)
    if away[nearest] <= ON or len(plays) == 1:
        return nearest
    if allowed and away[allowed] <= NEAR:
        return allowed
    for seat, zone in enumerate(layout.zones):
        if zone.has(at):
            return Play(tile, seat)
    return allowed if allowed and away[nearest] > NEAR else nearest


def distance(layout: BoardLayout, play: Play, at: Point) -> float:
    return math.dist(at, layout.spot_for(play).centre)
