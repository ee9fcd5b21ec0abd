"""The viewer's own rack, whose tiles glide to wherever they belong."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from game.engine.tiles import Tile
from game.layout.chairs import Chair
from game.play.rack_order import RackOrder, tiles_of
from game.ui.motion import LONG_AGO, XY, Glide, Pose
from game.ui.paint.pieces import Piece
from game.ui.table.frame import Frame
from game.ui.table.script import SETTLING, Step, Tempo
from game.ui.table.shot import Shot

_SLIDE = 0.2
_PLAYABLE_RISE, _PICKED_RISE = 5, 10


class Rack:
    def __init__(self) -> None:
        self.order: RackOrder = ()
        self._glides: dict[Tile, Glide[Pose]] = {}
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
        return max((glide.until for glide in self._glides.values()), default=LONG_AGO)

    def homes(self, frame: Frame) -> Mapping[Tile, Pose]:
        """Each tile's place, turned so that the half its owner chose is uppermost."""
        return _homes(frame, self.order)

    def tile_at(self, frame: Frame, at: XY) -> Tile | None:
        homes = self.homes(frame).items()
        return next(
            (tile for tile, pose in homes if pose.rect.inflate(5, 20).collidepoint(at)), None
        )

    def pose(self, tile: Tile, now: float) -> Pose | None:
        if tile not in self._glides:
            return None
        pose = self._glides[tile].at(now)
        if tile != self._carried:
            return pose
        # However the tile turns or shrinks, the point that was grabbed stays under the pointer.
        grabbed = self._grabbed
        offset = complex(grabbed.x, grabbed.y) * pose.unit / grabbed.unit
        offset *= 1j ** ((pose.angle - grabbed.angle) / 90)
        return pose._replace(x=self._pointer[0] + offset.real, y=self._pointer[1] + offset.imag)

    def grab(self, tile: Tile, at: XY, now: float) -> None:
        """Note which point of the tile was pressed, in case a drag follows."""
        pose = self._glides[tile].at(now)
        self._grabbed = pose._replace(x=pose.x - at[0], y=pose.y - at[1])

    def carry(self, tile: Tile, at: XY) -> None:
        self._carried, self._pointer = tile, at

    def let_go(self, now: float) -> None:
        if self._carried and (pose := self.pose(self._carried, now)):
            self._glides[self._carried] = Glide(pose)
        self._carried = None

    def settle(self, shot: Shot, landing: Pose | None = None) -> None:
        """Send every tile on its way. The carried one takes the size and turn of `landing`."""
        playable = shot.playable if shot.preferences.marking == "marked" else set()
        tempo = Tempo.of(shot.preferences)
        glides = {}
        for tile, home in self.homes(shot.frame).items():
            picked = shot.hold and shot.hold.tile == tile
            rise = _PICKED_RISE if picked else _PLAYABLE_RISE * (tile in playable)
            target = home._replace(y=home.y - rise)
            glides[tile] = glide = self._glides.get(tile) or Glide(target)
            if tile == self._carried:
                glide.send((landing or home)._replace(x=0, y=0), shot.now, tempo.travel(SETTLING))
            else:
                glide.send(target, shot.now, tempo.travel(_SLIDE))
        self._glides = glides

    def finish(self) -> None:
        for glide in self._glides.values():
            glide.finish()

    def pieces(self, shot: Shot) -> Iterator[Piece]:
        on_turn = shot.turn == shot.view.seat and shot.step is not Step.PLAY
        marking = on_turn and shot.preferences.marking == "marked"
        playable = shot.playable
        for tile in self.tiles:
            if pose := self.pose(tile, shot.now):
                carried = tile == self._carried
                yield Piece(tile, pose, lift=carried, dim=marking and tile not in playable)


@lru_cache(maxsize=1)
def _homes(frame: Frame, order: RackOrder) -> Mapping[Tile, Pose]:
    poses = frame.rack_poses(Chair.BOTTOM, len(order))
    return {
        Tile.of(upper, lower): pose._replace(angle=pose.angle + 180 * (upper < lower))
        for (upper, lower), pose in zip(order, poses, strict=True)
    }
