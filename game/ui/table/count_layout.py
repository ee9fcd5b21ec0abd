"""Where the racks lie on the felt to be counted, and the order in which their tiles are."""

import math
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game.engine.outcome import HandResult
from game.engine.tiles import Tile
from game.layout.chairs import Chair
from game.ui.table.regions import SIDES, Regions
from game.ui.tween import STANDING, Pose

_LARGEST, _MARGIN, _GAP = 52, 14, 5
_SUM = (58, 44)
_SLIP = (500, 216)


class Spread(NamedTuple):
    """One rack laid out in front of its owner, and the place of its sum."""

    poses: tuple[Pose, ...]
    total: FRect

    @property
    def rect(self) -> FRect:
        return self.total.unionall([pose.rect for pose in self.poses])


def counted_tiles(result: HandResult) -> list[tuple[int, Tile]]:
    """Return the tiles that score, each with its seat, in the order of counting."""
    return [(seat, tile) for seat in result.counted for tile in result.left[seat]]


def slip_rect(regions: Regions) -> FRect:
    """Return the place of the paper in the middle, on which the hand is called and added up."""
    felt = regions.felt
    width = min(_SLIP[0] + 70 * regions.large, max(380, felt.width - 330))
    return FRect(0, 0, width, _SLIP[1] + 30 * regions.large).move_to(center=felt.center)


@lru_cache(maxsize=4)
def spread(regions: Regions, chair: Chair, count: int) -> Spread:
    """Lay out that many tiles between a chair's edge of the felt and the slip, as large as fit."""
    felt, slip = regions.felt.inflate(-2 * _MARGIN, -2 * _MARGIN), slip_rect(regions)
    if chair in SIDES:
        room = felt.move_to(width=slip.left - _MARGIN - felt.left)
        return _in_columns(room if chair is Chair.LEFT else room.move_to(right=felt.right), count)
    room = slip.move_to(top=felt.top, height=slip.top - _MARGIN - felt.top)
    return _in_a_row(room if chair is Chair.TOP else room.move_to(bottom=felt.bottom), count)


def _in_a_row(room: FRect, count: int) -> Spread:
    width = room.width - _SUM[0] - _GAP
    unit = int(min(_LARGEST, room.height / 2 - 2, width / max(1, count) - _GAP))
    pitch = unit + _GAP
    left = room.centerx - (count * pitch + _SUM[0] + _GAP) / 2
    poses = (Pose(left + pitch * (i + 0.5), room.centery, unit, STANDING) for i in range(count))
    total = FRect((0, 0), _SUM).move_to(midleft=(left + count * pitch + _GAP, room.centery))
    return Spread(tuple(poses), total)


def _in_columns(room: FRect, count: int) -> Spread:
    def unit_in(columns: int) -> int:
        rows = max(1, math.ceil(count / columns))
        down = (room.height - _SUM[1] - _GAP) / rows - 2 * _GAP
        return int(min(_LARGEST, down, (room.width / columns - _GAP) / 2))

    columns = max((1, 2), key=unit_in)
    unit, rows = unit_in(columns), math.ceil(count / columns)
    across, down = 2 * unit + _GAP, unit + 2 * _GAP
    top = room.centery - (rows * down + _SUM[1]) / 2
    poses = (
        Pose(
            room.centerx + (i % columns - (columns - 1) / 2) * across,
            top + down * (i // columns + 0.5),
            unit,
        )
        for i in range(count)
    )
    total = FRect((0, 0), _SUM).move_to(midtop=(room.centerx, top + rows * down + _GAP))
    return Spread(tuple(poses), total)
