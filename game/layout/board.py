"""A board spread out on the table."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.engine.actions import Play
from game.engine.board import Board
from game.engine.rules import Rules
from game.engine.tiles import Tile
from game.layout.arm import ArmTip
from game.layout.chairs import chairs
from game.layout.geometry import ORIGIN, Box, Point, Spot
from game.layout.variants.cuban import LINE
from game.layout.variants.longana import ZONES, Zone

_LYING = Spot(Point(-0.5, 0), Point(0.5, 0))
_STANDING = Spot(Point(0, -0.5), Point(0, 0.5))


@dataclass(frozen=True, slots=True)
class BoardLayout:
    """In `laid` and from `spot_for`, a spot's `near` half is the tile's high number."""

    board: Board
    laid: Mapping[Tile, Spot]
    tips: tuple[ArmTip, ...]  # by arm
    zones: tuple[Zone, ...]  # by seat; none in the Cuban game

    def spot_for(self, play: Play) -> Spot:
        """Where this tile would lie."""
        if play.arm is None:
            return _salida_spot(play.tile, self.zones)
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
        spots = (_LYING, _STANDING, *self.laid.values(), *self.slots, *ahead)
        return Box.around([*(spot.box for spot in spots), *(zone.sign for zone in self.zones)])


def lay_out_board(rules: Rules, board: Board, home: int = 0) -> BoardLayout:
    """Lay out `board` as seen with seat `home` at the bottom."""
    seats = rules.seats
    zones = tuple(ZONES[seats][chair] for chair in chairs(seats, home)) if rules.has_zones else ()
    if board.salida is None:
        return BoardLayout(board, {}, (), zones)
    salida = _salida_spot(board.salida, zones)
    laid, tips = {board.salida: salida}, []
    for index, arm in enumerate(board.arms):
        path = zones[index].path if zones else LINE[index]
        heading = path.outward if zones else path.across
        reach = abs(salida.far.along(heading))  # half a unit where the salida lies end on
        tip = ArmTip(path, ORIGIN.step(heading, reach), heading, path.across, crosswise=not reach)
        end = board.salida.low if index else board.salida.high
        for tile in arm.tiles:
            spot, tip = tip.lay(double=tile.is_double)
            laid[tile] = _high_first(spot, tile, end)
            end = tile.other(end)
        tips.append(tip)
    return BoardLayout(board, laid, tuple(tips), zones)


def _salida_spot(tile: Tile, zones: tuple[Zone, ...]) -> Spot:
    return _STANDING if tile.is_double and not zones else _LYING


def _high_first(spot: Spot, tile: Tile, end: int) -> Spot:
    return spot if tile.high == end else spot.flipped
