"""The table at one instant: everything that a frame of it is drawn from."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Play
from game.engine.events import Played
from game.engine.outcome import HandResult
from game.engine.tiles import Tile
from game.engine.view import View
from game.layout.board import BoardLayout
from game.layout.camera import Camera
from game.layout.chairs import Chair, chairs
from game.layout.geometry import Box, Point, Spot
from game.storage.formats.preferences import Preferences
from game.text.table_talk import Remark
from game.text.translator import Translator
from game.ui.paint.colours import Colour
from game.ui.paint.zone_marks import HUB_RADIUS
from game.ui.players import Players
from game.ui.table.regions import Regions
from game.ui.table.state import TableState
from game.ui.table.timeline import Step, Timeline
from game.ui.tween import Pose

_BETWEEN_ZONES = 6


class Selection(NamedTuple):
    """The tile that the player has picked."""

    tile: Tile
    target: Play | None = None  # the legal move that letting go now would make
    dragged: bool = False


class Snapshot(NamedTuple):
    """A `TableState`, with the table's own animation and handling as they are at `now`."""

    state: TableState
    layout: BoardLayout
    remarks: tuple[Remark, ...]
    timeline: Timeline
    now: float
    step: Step | None  # of the timeline
    camera: Camera
    selection: Selection | None
    rack_homes: Mapping[Tile, Pose]  # where the viewer's tiles belong, from left to right
    rack_poses: Mapping[Tile, Pose]  # where they are now
    takeoff: Pose | None  # where the tile being played left the viewer's rack, if that was seen
    openness: tuple[float, ...]  # of each zone, from 0 to 1
    pointed_at: Tile | int | None  # a laid tile or a seat, for the table's memory

    @property
    def view(self) -> View:
        return self.state.view

    @property
    def players(self) -> Players:
        return self.state.players

    @property
    def words(self) -> Translator:
        return self.state.players.words

    @property
    def regions(self) -> Regions:
        return self.state.regions

    @property
    def preferences(self) -> Preferences:
        return self.state.preferences

    @property
    def home(self) -> int:
        return self.state.home

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return chairs(self.view.rules.seats, self.home)

    def progress(self, step: Step) -> float:
        return self.timeline.progress(step, self.now)

    def done(self, step: Step) -> bool:
        return self.progress(step) >= 1

    @property
    def dealt(self) -> bool:
        """Whether the deal has been seen to finish."""
        return self.done(Step.SLEEP)

    @property
    def counted(self) -> HandResult | None:
        """The hand's result, once all the racks have been seen to turn up."""
        return self.view.result if self.done(Step.TURN_UP) else None

    @property
    def turn(self) -> int | None:
        """Whose turn it looks to be: nobody's while tiles are being dealt or looked over."""
        if not self.dealt or self.state.looking is not None:
            return None
        return self.view.position.turn

    @property
    def playable_tiles(self) -> set[Tile]:
        return {play.tile for play in self.view.plays}

    @property
    def dragged_tile(self) -> Tile | None:
        return self.selection.tile if self.selection and self.selection.dragged else None

    @property
    def remembers(self) -> bool:
        """Whether pointing at a laid tile or a player gets an answer."""
        return self.preferences.memory == "on" and bool(self.view.position.turns)

    @property
    def arriving(self) -> Played | None:
        """The play whose tile is still in the air."""
        return None if self.done(Step.PLAY) else self.timeline.event(Played)

    @property
    def lying_tiles(self) -> dict[Tile, Pose]:
        flying = self.arriving.tile if self.arriving else None
        return {tile: self.pose(spot) for tile, spot in self.layout.laid.items() if tile != flying}

    @property
    def tile_rects(self) -> list[FRect]:
        """The ground that the laid tiles and the hub take, with a little air."""
        hub = [self.rect(Box(0, 0, 0, 0), HUB_RADIUS)] if self.layout.zones else []
        return [*(self.rect(box, 0.2) for box in self.layout.tile_boxes), *hub]

    @property
    def end_rects(self) -> list[FRect]:
        """The ground that the marks at the ends may take, and a double laid there."""
        layout = self.layout
        spots = [*layout.slots, *layout.double_slots]
        with_coins = layout.board.open_zones
        spots += [Spot(layout.slots[zone].far, layout.beside_slot(zone)) for zone in with_coins]
        return [self.rect(spot.box, 0.12) for spot in spots]

    def zone_rect(self, seat: int) -> FRect:
        felt, zone = self.regions.felt.inflate(-2, -2), self.layout.zones[seat]
        left, top = self.camera.pixel(Point(zone.left, zone.top))
        right, bottom = self.camera.pixel(Point(zone.right, zone.bottom))
        left, top = max(left, felt.left), max(top, felt.top)
        size = (min(right, felt.right) - left, min(bottom, felt.bottom) - top)
        return FRect((left, top), size).inflate(-_BETWEEN_ZONES, -_BETWEEN_ZONES)

    def colour(self, seat: int) -> Colour:
        return self.players.colour(seat)

    def rect(self, box: Box, margin: float) -> FRect:
        """Return where a part of the board is in the window, with a margin in tile units."""
        (unit, (x, y)), (left, top, right, bottom) = self.camera, box
        rect = FRect(x + left * unit, y + top * unit, (right - left) * unit, (bottom - top) * unit)
        return rect.inflate(2 * margin * unit, 2 * margin * unit)

    def pose(self, spot: Spot) -> Pose:
        """Return where a place on the board is in the window."""
        heading = math.atan2(spot.far.y - spot.near.y, spot.far.x - spot.near.x)
        return Pose(*self.camera.pixel(spot.centre), self.camera.unit, math.degrees(heading))
