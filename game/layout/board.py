"""Where every tile of a board lies, and where the next one would."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.engine.actions import Play
from game.engine.board import Board
from game.engine.rules import Rules
from game.engine.tiles import Tile
from game.layout.arm import ArmTip
from game.layout.geometry import ORIGIN, Box, Point, Spot
from game.layout.table_plan import LYING, STANDING, TablePlan
from game.layout.variants import LAYOUTS


@dataclass(frozen=True)
class BoardLayout:
    """A board laid out. In `laid` and from `spot_for`, `near` is the tile's high number."""

    board: Board
    laid: Mapping[Tile, Spot]
    tips: tuple[ArmTip, ...]  # by arm
    plan: TablePlan

    @property
    def zones(self) -> tuple[Box, ...]:
        return self.plan.zones

    def spot_for(self, play: Play) -> Spot:
        """Return where this tile would lie."""
        if play.arm is None:
            return _salida_spot(play.tile, self.plan)
        spot, _ = self.tips[play.arm].lay(double=play.tile.is_double)
        return _high_first(spot, play.tile, self.board.arms[play.arm].end)

    @cached_property
    def tile_boxes(self) -> tuple[Box, ...]:
        return tuple(spot.box for spot in self.laid.values())

    @cached_property
    def slots(self) -> tuple[Spot, ...]:
        """Where each arm's next tile goes, unless it is a double."""
        return tuple(tip.lay(double=False)[0] for tip in self.tips)

    @cached_property
    def double_slots(self) -> tuple[Spot, ...]:
        """Where a double would go, on each arm whose double hasn't been laid."""
        ends = zip(self.tips, self.board.ends, strict=True)
        return tuple(
            tip.lay(double=True)[0] for tip, end in ends if Tile(end, end) not in self.laid
        )

    def beside_slot(self, arm: int) -> Point:
        """Return a place next to the far half of an arm's slot that no tile is on."""
        slot, tip = self.tips[arm].lay(double=False)
        path = tip.path
        if tip.heading == path.outward:
            return slot.far.step(tip.row, 1)
        in_first_row = slot.far.along(path.outward) < 3
        return slot.far.step(path.outward, 1 if in_first_row else -1)

    def bounds(self, *, over: bool = False) -> Box:
        """Return all that must be in view: the tiles, and every place where the next one could go.

        Once the hand is `over`, each end needs room only for its number.
        """
        numbers = [Spot(slot.near, slot.near) for slot in self.slots]
        ahead = numbers if over else [*self.slots, *self.double_slots]
        return Box.around([*self.tile_boxes, *(spot.box for spot in (LYING, STANDING, *ahead))])


def lay_out_board(rules: Rules, board: Board, home: int = 0) -> BoardLayout:
    """Lay out `board` as seen with seat `home` at the bottom."""
    plan = LAYOUTS[rules.game](rules.seats, home)
    if board.salida is None:
        return BoardLayout(board, {}, (), plan)
    salida = _salida_spot(board.salida, plan)
    laid, tips = {board.salida: salida}, []
    for index, arm in enumerate(board.arms):
        path = plan.paths[index]
        heading = path.first_heading
        reach = abs(salida.far.along(heading))  # half a unit where the salida lies end on
        start = ORIGIN.step(heading, reach + plan.gap)
        tip = ArmTip(path, start, heading, path.across, crosswise=reach == 0)
        end = board.salida.high if index == 0 else board.salida.low
        for tile in arm.tiles:
            spot, tip = tip.lay(double=tile.is_double)
            laid[tile] = _high_first(spot, tile, end)
            end = tile.other(end)
        tips.append(tip)
    return BoardLayout(board, laid, tuple(tips), plan)


def _salida_spot(tile: Tile, plan: TablePlan) -> Spot:
    return plan.double_salida if tile.is_double else LYING


def _high_first(spot: Spot, tile: Tile, end: int) -> Spot:
    return spot if tile.high == end else spot.flipped
