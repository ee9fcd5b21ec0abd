"""Which move a tile let go at some point on the table is meant to be."""

import math
from collections.abc import Collection

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.layout.geometry import Point, inside
from game.layout.spread import Spread

# In tile units from the middle of the place where the tile would lie.
ON, NEAR = 1.0, 3.0


def aim(spread: Spread, tile: Tile, at: Point, legal: Collection[object]) -> Play:
    """Generous toward legal moves; but a plain try at an illegal one is returned, to be refused."""
    plays = [Play(tile, arm) for arm in range(len(spread.tips))] or [Play(tile)]
    away = {play: distance(spread, play, at) for play in plays}
    plays.sort(key=away.__getitem__)
    nearest = plays[0]
    allowed = next((play for play in plays if play in legal), None)
    if away[nearest] <= ON or len(plays) == 1:
        return nearest
    if allowed and away[allowed] <= NEAR:
        return allowed
    for seat, zone in enumerate(spread.zones):
        if inside(at, zone.outline):
            return Play(tile, seat)
    return allowed if allowed and away[nearest] > NEAR else nearest


def distance(spread: Spread, play: Play, at: Point) -> float:
    return math.dist(at, spread.spot_for(play).centre)
