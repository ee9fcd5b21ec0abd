"""The movement of the viewer's tiles: sliding to their places, and following a drag."""

from collections.abc import Mapping
from functools import lru_cache

from pygame import Vector2

from game.engine.tiles import RackOrder, Tile
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import SETTLING, Tempo
from game.ui.tween import LONG_AGO, XY, Pose, Tween

_SLIDE = 0.2  # seconds
_RISE = 4  # of a playable tile. Any more, and a picked one's frame would cover the name plate.


class AnimatedRack:
    """A tween for each of the viewer's tiles."""

    def __init__(self) -> None:
        self._tweens: dict[Tile, Tween[Pose]] = {}
        self._dragged: Tile | None = None
        self._pointer: XY = (0, 0)
        self._landing: Pose | None = None
        self._grabbed = Pose(0, 0, 1)  # the dragged tile as it was picked up, from the pointer

    @property
    def moving_until(self) -> float:
        return max((tween.until for tween in self._tweens.values()), default=LONG_AGO)

    def poses(self, now: float) -> dict[Tile, Pose]:
        poses = {tile: tween.at(now) for tile, tween in self._tweens.items()}
        if self._dragged in poses:
            poses[self._dragged] = self._under_pointer(poses[self._dragged])
        return poses

    def grab(self, tile: Tile, at: XY, now: float) -> None:
        """Note which point of the tile was pressed, in case a drag follows."""
        pose = self._tweens[tile].at(now)
        self._grabbed = pose._replace(x=pose.x - at[0], y=pose.y - at[1])

    def drag(self, tile: Tile, at: XY, landing: Pose | None) -> None:
        """Make the tile follow the pointer, with the size and turn of `landing` if it is given."""
        self._dragged, self._pointer, self._landing = tile, at, landing

    def let_go(self, now: float) -> None:
        if self._dragged in self._tweens:
            self._tweens[self._dragged] = Tween(self.poses(now)[self._dragged])
        self._dragged = None

    def slide_to_places(self, snapshot: Snapshot) -> None:
        """Start every tile toward where it now belongs."""
        tempo, now = Tempo.of(snapshot.preferences), snapshot.now
        tweens = {}
        for tile, home in snapshot.rack_homes.items():
            target = home._replace(y=home.y - _rise(snapshot, tile))
            tweens[tile] = tween = self._tweens.get(tile) or Tween(target)
            if tile == self._dragged:
                tween.send((self._landing or home)._replace(x=0, y=0), now, tempo.travel(SETTLING))
            else:
                tween.send(target, now, tempo.travel(_SLIDE))
        self._tweens = tweens

    def finish(self) -> None:
        for tween in self._tweens.values():
            tween.finish()

    def _under_pointer(self, pose: Pose) -> Pose:
        """Move the pose so that the point that was grabbed is under the pointer.

        It stays there however the tile turns or shrinks.
        """
        grabbed = self._grabbed
        offset = Vector2(grabbed.x, grabbed.y).rotate(pose.angle - grabbed.angle)
        x, y = offset * pose.unit / grabbed.unit + self._pointer
        return pose._replace(x=x, y=y)


@lru_cache(maxsize=1)
def rack_homes(regions: Regions, order: RackOrder) -> Mapping[Tile, Pose]:
    """Return each tile's place, turned so that the half its owner chose is uppermost."""
    poses = regions.own_rack(len(order))
    return {
        Tile.of(upper, lower): pose._replace(angle=pose.angle + 180) if upper < lower else pose
        for (upper, lower), pose in zip(order, poses, strict=True)
    }


def _rise(snapshot: Snapshot, tile: Tile) -> float:
    picked = snapshot.selection is not None and snapshot.selection.tile == tile
    marked = snapshot.preferences.marking == "marked" and tile in snapshot.playable_tiles
    return _RISE if picked or marked else 0
