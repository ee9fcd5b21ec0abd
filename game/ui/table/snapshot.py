"""The table at one instant: everything that a frame of it is drawn from."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from game.engine.actions import Play
from game.engine.outcome import HandResult
from game.engine.tiles import Tile
from game.engine.view import View
from game.layout.board import BoardLayout
from game.layout.camera import Camera
from game.layout.chairs import Chair, chairs
from game.layout.geometry import Spot
from game.storage.formats.preferences import Preferences
from game.text.table_talk import Remark
from game.text.translator import Translator
from game.ui.paint.colours import SIDES, Colour
from game.ui.players import Players
from game.ui.table.regions import Regions
from game.ui.table.state import TableState
from game.ui.table.timeline import Step, Timeline
from game.ui.tween import Pose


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
        if not self.dealt or self.state.first_look_for is not None:
            return None
        return self.view.position.turn

    @property
    def playable_tiles(self) -> set[Tile]:
        return {play.tile for play in self.view.plays}

    @property
    def dragged_tile(self) -> Tile | None:
        return self.selection.tile if self.selection and self.selection.dragged else None

    def colour(self, seat: int) -> Colour:
        return SIDES[self.view.rules.side_of(seat)]

    def pose(self, spot: Spot) -> Pose:
        """Where a place on the board is in the window."""
        heading = math.atan2(spot.far.y - spot.near.y, spot.far.x - spot.near.x)
        return Pose(*self.camera.pixel(spot.centre), self.camera.unit, math.degrees(heading))
