"""Where every tile of a board lies, and where the next one would."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.actions import Play
from game.engine.board import Board
from game.engine.rules import Rules
from game.engine.tiles import Tile
from game.layout.arm import ArmTip
from game.layout.geometry import ORIGIN, Box, Spot
from game.layout.table_plan import LYING, STANDING, TablePlan, Zone
from game.layout.variants import LAYOUTS


@dataclass(frozen=True, slots=True)
class BoardLayout:
    """A board laid out. In `laid` and from `spot_for`, `near` is the tile's high number."""

    board: Board
    laid: Mapping[Tile, Spot]
    tips: tuple[ArmTip, ...]  # by arm
    plan: TablePlan

    @property
    def zones(self) -> tuple[Zone, ...]:
        return self.plan.zones

    def spot_for(self, play: Play) -> Spot:
        """Where this tile would lie."""
        if play.arm is None:
            return _salida_spot(play.tile, self.plan)
        spot, _ = self.tips[play.arm].lay(double=play.tile.is_double)
        return _high_first(spot, play.tile, self.board.arms[play.arm].end)

    @property
    def slots(self) -> tuple[Spot, ...]:
        """Where each arm's next tile goes, unless it is a double."""
        return tuple(tip.lay(double=False)[0] for tip in self.tips)

    @property
    def bounds(self) -> Box:
        """All that must be in view: tiles, every place the next one could go, and zone signs."""
        ahead = [tip.lay(double=True)[0] for tip in self.tips if not tip.crosswise]
        spots = (LYING, STANDING, *self.laid.values(), *self.slots, *ahead)
        return Box.around([*(spot.box for spot in spots), *(zone.sign for zone in self.zones)])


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
        tip = ArmTip(path, ORIGIN.step(heading, reach), heading, path.across, crosswise=reach == 0)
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
