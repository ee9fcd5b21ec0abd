"""The table at one instant: everything that a frame of it is drawn from."""

import math
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Play
from game.engine.events import Played
from game.engine.outcome import End, HandResult
from game.engine.tiles import Tile
from game.engine.view import View
from game.layout.board import BoardLayout
from game.layout.camera import Camera
from game.layout.chairs import Chair, chairs
from game.layout.geometry import Box, Point, Spot
from game.storage.formats.preferences import Preferences
from game.text import narration
from game.text.conversation import Line
from game.text.translator import Translator
from game.ui.paint.colours import Colour
from game.ui.players import Players
from game.ui.table.moments import Moment
from game.ui.table.regions import Regions
from game.ui.table.state import TableState
from game.ui.table.timeline import Step, Timeline
from game.ui.tween import Pose

_BETWEEN_ZONES = 5


class Whole(Enum):
    """The whole line, as something to point at."""

    LINE = auto()


Pointed = Tile | int | Whole | None  # what the table's memory is asked about; an int is a seat


class Selection(NamedTuple):
    """The tile that the player has picked."""

    tile: Tile
    target: Play | None = None  # the legal move that letting go now would make
    dragged: bool = False


class Snapshot(NamedTuple):
    """A `TableState`, with the table's own animation and handling as they are at `now`."""

    state: TableState
    layout: BoardLayout
    lines: tuple[Line, ...]  # all that has been said in this hand
    timeline: Timeline
    now: float
    step: Step | None  # of the timeline
    camera: Camera
    selection: Selection | None
    rack_homes: Mapping[Tile, Pose]  # where the viewer's tiles belong, from left to right
    rack_poses: Mapping[Tile, Pose]  # where they are now
    takeoff: Pose | None  # where the tile being played left the viewer's rack, if that was seen
    openness: tuple[float, ...]  # of each zone, from 0 to 1
    pointed_at: Pointed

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
    def decided(self) -> HandResult | None:
        """The hand's result, once its winner can be seen."""
        result = self.view.result
        if result and result.end is End.DOMINO:
            return result if self.done(Step.PLAY) else None
        found = Moment.BY_A_PIP not in self.timeline.moment or self.done(Step.WEIGH)
        return result if self.done(Step.TURN_UP) and found else None

    @property
    def counted(self) -> HandResult | None:
        """The hand's result, once its points have been seen to be added up."""
        steps = (Step.TURN_UP, Step.WEIGH, Step.COUNT)
        return self.view.result if all(map(self.done, steps)) else None

    @property
    def counting_out(self) -> HandResult | None:
        """The hand's result, while the racks lie on the felt in place of the line."""
        return self.view.result if self.state.counts_out and self.done(Step.CALL) else None

    @property
    def last_round(self) -> list[int]:
        """The indices of the turns that the table recalls, but for a tile that is in the air."""
        position = self.view.position
        landed = len(position.turns) - bool(self.arriving)
        return [turn for turn in narration.last_round(position) if turn < landed]

    @property
    def turn(self) -> int | None:
        """Whose turn it looks to be: nobody's while tiles are being dealt or looked over.

        A player keeps the turn until their tile lands.
        """
        if not self.dealt or self.state.looking is not None:
            return None
        return arriving.seat if (arriving := self.arriving) else self.view.position.turn

    @property
    def playable_tiles(self) -> set[Tile]:
        return {play.tile for play in self.view.plays}

    @property
    def dragged_tile(self) -> Tile | None:
        return self.selection.tile if self.selection and self.selection.dragged else None

    @property
    def remembers(self) -> bool:
        """Whether pointing at a laid tile or a player gets an answer."""
        laid = bool(self.view.position.turns) and not self.counting_out
        return self.preferences.memory == "on" and laid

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
        return [self.rect(box) for box in self.layout.tile_boxes]

    def zone_rect(self, seat: int) -> FRect:
        felt, zone = self.regions.felt.inflate(-2, -2), self.layout.zones[seat]
        left, top = self.camera.pixel(Point(zone.left, zone.top))
        right, bottom = self.camera.pixel(Point(zone.right, zone.bottom))
        left, top = max(left, felt.left), max(top, felt.top)
        size = (min(right, felt.right) - left, min(bottom, felt.bottom) - top)
        return FRect((left, top), size).inflate(-_BETWEEN_ZONES, -_BETWEEN_ZONES)

    def colour(self, seat: int) -> Colour:
        return self.players.colour(seat)

    def rect(self, box: Box) -> FRect:
        """Return where a part of the board is in the window."""
        (unit, (x, y)), (left, top, right, bottom) = self.camera, box
        return FRect(x + left * unit, y + top * unit, (right - left) * unit, (bottom - top) * unit)

    def pose(self, spot: Spot) -> Pose:
        """Return where a place on the board is in the window."""
        heading = math.atan2(spot.far.y - spot.near.y, spot.far.x - spot.near.x)
        return Pose(*self.camera.pixel(spot.centre), self.camera.unit, math.degrees(heading))
