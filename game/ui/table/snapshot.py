"""Everything that one frame of the table is drawn from."""

import math
from dataclasses import dataclass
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
from game.ui.table.timeline import Step, Timeline
from game.ui.tween import NEVER, Pose


@dataclass(frozen=True, slots=True)
class Selection:
    """The tile the player has picked, and the place it would go if let go now."""

    tile: Tile
    aim: Play | None = None


class Snapshot(NamedTuple):
    view: View
    players: Players
    preferences: Preferences
    regions: Regions
    home: int
    layout: BoardLayout
    camera: Camera
    timeline: Timeline
    now: float
    step: Step | None  # of the script, at that moment
    selection: Selection | None
    remarks: tuple[Remark, ...]
    first_look_for: int | None  # whom the game is waiting for, to look over their new tiles

    @property
    def words(self) -> Translator:
        return self.players.words

    def progress(self, step: Step) -> float:
        return self.timeline.progress(step, self.now)

    def done(self, step: Step) -> bool:
        return self.progress(step) >= 1

    def paused(self, *unless: Step) -> "Snapshot":
        """As its step began. What is drawn from that stays the same until the next step."""
        if self.step in unless:
            return self
        return self._replace(now=self.timeline.spans[self.step][0]) if self.step else self.ended

    @property
    def ended(self) -> "Snapshot":
        """As it will be once the script has run."""
        return self._replace(now=NEVER, step=None)

    @property
    def chairs(self) -> tuple[Chair, ...]:
        return chairs(self.view.rules.seats, self.home)

    @property
    def dealt(self) -> bool:
        return self.done(Step.SLEEP)

    @property
    def counted(self) -> HandResult | None:
        """The hand's result, once all the racks have been seen to turn up."""
        return self.view.result if self.done(Step.TURN_UP) else None

    @property
    def turn(self) -> int | None:
        """Whose turn it looks to be: nobody's while tiles are being dealt or looked over."""
        return self.view.position.turn if self.dealt and self.first_look_for is None else None

    @property
    def playable(self) -> set[Tile]:
        return {play.tile for play in self.view.plays}

    def colour(self, seat: int) -> Colour:
        return SIDES[(seat - self.home) % len(self.view.rules.sides)]

    def pose(self, spot: Spot) -> Pose:
        heading = math.atan2(spot.far.y - spot.near.y, spot.far.x - spot.near.x)
        return Pose(*self.camera.pixel(spot.centre), self.camera.unit, math.degrees(heading))
