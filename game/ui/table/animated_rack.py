"""The viewer's own rack, whose tiles glide to wherever they belong."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.engine.tiles import Tile
from game.layout.chairs import Chair
from game.play.rack_order import RackOrder, tiles_of
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.table.timeline import SETTLING, Step, Tempo
from game.ui.tween import LONG_AGO, XY, Pose, Tween

_SLIDE = 0.2
_PLAYABLE_RISE, _PICKED_RISE = 5, 10


class AnimatedRack:
    def __init__(self) -> None:
        self.order: RackOrder = ()
        self._tweens: dict[Tile, Tween[Pose]] = {}
        self._carried: Tile | None = None
        self._pointer: XY = (0, 0)
        self._grabbed = Pose(0, 0, 1)  # the carried tile as it was picked up, from the pointer

    @property
    def tiles(self) -> tuple[Tile, ...]:
        return tiles_of(self.order)

    @property
    def carried(self) -> Tile | None:
        return self._carried

    @property
    def moving_until(self) -> float:
        return max((tween.until for tween in self._tweens.values()), default=LONG_AGO)

    def homes(self, regions: Regions) -> Mapping[Tile, Pose]:
        """Each tile's place, turned so that the half its owner chose is uppermost."""
        return _homes(regions, self.order)

    def tile_at(self, regions: Regions, at: XY) -> Tile | None:
        homes = self.homes(regions).items()
        return next(
            (tile for tile, pose in homes if pose.rect.inflate(5, 20).collidepoint(at)), None
        )

    def pose(self, tile: Tile, now: float) -> Pose | None:
        if tile not in self._tweens:
            return None
        pose = self._tweens[tile].at(now)
        if tile != self._carried:
            return pose
        # However the tile turns or shrinks, the point that was grabbed stays under the pointer.
        grabbed = self._grabbed
        offset = complex(grabbed.x, grabbed.y) * pose.unit / grabbed.unit
        offset *= 1j ** ((pose.angle - grabbed.angle) / 90)
        return pose._replace(x=self._pointer[0] + offset.real, y=self._pointer[1] + offset.imag)

    def grab(self, tile: Tile, at: XY, now: float) -> None:
        """Note which point of the tile was pressed, in case a drag follows."""
        pose = self._tweens[tile].at(now)
        self._grabbed = pose._replace(x=pose.x - at[0], y=pose.y - at[1])

    def carry(self, tile: Tile, at: XY) -> None:
        self._carried, self._pointer = tile, at

    def let_go(self, now: float) -> None:
        if self._carried and (pose := self.pose(self._carried, now)):
            self._tweens[self._carried] = Tween(pose)
        self._carried = None

    def settle(self, snapshot: Snapshot, landing: Pose | None = None) -> None:
        """Send every tile on its way. The carried one takes the size and turn of `landing`."""
        playable = snapshot.playable if snapshot.preferences.marking == "marked" else set()
        tempo = Tempo.of(snapshot.preferences)
        tweens = {}
        for tile, home in self.homes(snapshot.regions).items():
            picked = snapshot.selection and snapshot.selection.tile == tile
            rise = _PICKED_RISE if picked else _PLAYABLE_RISE * (tile in playable)
            target = home._replace(y=home.y - rise)
            tweens[tile] = tween = self._tweens.get(tile) or Tween(target)
            if tile == self._carried:
                tween.send(
                    (landing or home)._replace(x=0, y=0), snapshot.now, tempo.travel(SETTLING)
                )
            else:
                tween.send(target, snapshot.now, tempo.travel(_SLIDE))
        self._tweens = tweens

    def finish(self) -> None:
        for tween in self._tweens.values():
            tween.finish()

    def pieces(self, snapshot: Snapshot) -> Iterator[PlacedTile]:
        on_turn = snapshot.turn == snapshot.view.seat and snapshot.step is not Step.PLAY
        marking = on_turn and snapshot.preferences.marking == "marked"
        playable = snapshot.playable
        for tile in self.tiles:
            if pose := self.pose(tile, snapshot.now):
                carried = tile == self._carried
                yield PlacedTile(tile, pose, lift=carried, dim=marking and tile not in playable)


@lru_cache(maxsize=1)
def _homes(regions: Regions, order: RackOrder) -> Mapping[Tile, Pose]:
    poses = regions.rack_poses(Chair.BOTTOM, len(order))
    return {
        Tile.of(upper, lower): pose._replace(angle=pose.angle + 180 * (upper < lower))
        for (upper, lower), pose in zip(order, poses, strict=True)
    }
