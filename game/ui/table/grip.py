"""Handling the tiles of a `Table`: dragging, click-then-click and the keyboard."""

import math
from collections.abc import Callable

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.play import rack_order
from game.play.rack_order import RackOrder
from game.ui.inputs import Command, Input, OtherPress, Press, Release, Travel
from game.ui.motion import XY, Pose
from game.ui.table.aim import NEAR, aim, distance
from game.ui.table.shot import Hold
from game.ui.table.table import Table

DRAG_PIXELS = 3


class Grip:
    """Reports what the player tries to `play`, legal or not, and how they `arrange` the rack."""

    def __init__(
        self, table: Table, play: Callable[[Play], None], arrange: Callable[[RackOrder], None]
    ) -> None:
        self._table, self._play, self._arrange = table, play, arrange
        table.handled = True
        self._pressed: tuple[Tile, XY] | None = None
        self._was_held = False
        self._order_before: RackOrder = ()

    def handle(self, action: Input) -> bool:
        """True if the action meant something here."""
        table = self._table
        match action:
            case Press(at):
                return self._press(at)
            case Travel(at):
                return self._travel(at)
            case Release(at):
                return self._release(at)
            case OtherPress(at) if not table.hold:
                return self._flip(table.rack.tile_at(table.frame, at))
            case OtherPress() | Command.CANCEL | Command.LOOK_AWAY:
                return self.send_home()
            case Command() if not table.rack.carried and table.rack.order:
                return self._command(action)
        return False

    def send_home(self) -> bool:
        table = self._table
        held, carried = table.hold, table.rack.carried
        table.rack.let_go(table.clock())
        table.hold = self._pressed = None
        table.arrange(
            rack_order.arranged(table.view.rack, self._order_before)
            if carried
            else table.rack.order
        )
        return held is not None

    def _press(self, at: XY) -> bool:
        table = self._table
        if tile := table.rack.tile_at(table.frame, at):
            self._pressed, self._order_before = (tile, at), table.rack.order
            self._was_held = table.hold is not None and table.hold.tile == tile
            table.rack.grab(tile, at, table.clock())
            self._hold(Hold(tile))
            return True
        if table.hold and (play := self._aim(table.hold.tile, at)):
            self._try(play)
            return True
        return self.send_home()

    def _travel(self, at: XY) -> bool:
        table = self._table
        if self._pressed:
            tile, start = self._pressed
            if table.rack.carried or math.dist(start, at) * table.frame.scale >= DRAG_PIXELS:
                self._drag(tile, at)
                return True
        elif table.hold and (hold := self._aimed(table.hold.tile, at)) != table.hold:
            table.hold = hold
            return True
        return False

    def _drag(self, tile: Tile, at: XY) -> None:
        table = self._table
        if tile not in table.rack.tiles:
            self._pressed = None
            return
        table.rack.carry(tile, at)
        table.hold = self._aimed(tile, at)
        order = table.rack.order
        if not table.frame.felt.collidepoint(at):
            homes = list(table.rack.homes(table.frame).values())
            place = min(range(len(homes)), key=lambda index: abs(homes[index].x - at[0]))
            order = rack_order.moved(order, tile, place)
        table.arrange(order, self._landing(table.hold, at))

    def _release(self, at: XY) -> bool:
        if not self._pressed:
            return False
        table, (tile, start) = self._table, self._pressed
        self._pressed = None
        if table.rack.carried and (play := self._aim(tile, at)):
            self._try(play)
        elif table.rack.carried and not table.frame.rack.inflate(160, 60).collidepoint(at):
            self.send_home()
        elif table.rack.order != self._order_before and table.rack.carried:
            self._order_before = table.rack.order
            self.send_home()
            self._arrange(table.rack.order)
        elif self._was_held and math.dist(start, at) < 12:
            self.send_home()
        else:  # a click, however shaky the hand: the tile stays picked
            table.rack.let_go(table.clock())
            self._hold(table.hold)
        return True

    def _command(self, command: Command) -> bool:
        table, hold = self._table, self._table.hold
        if command is Command.SORT:
            self._reorder(rack_order.next_sort(table.rack.order))
        elif command is Command.FLIP:
            if not self._flip(hold.tile if hold else None):
                table.say(table.words("prompt.flip_what"))
        elif command in (Command.MOVE_LEFT, Command.MOVE_RIGHT) and hold:
            place = table.rack.tiles.index(hold.tile) + (1 if command is Command.MOVE_RIGHT else -1)
            self._reorder(rack_order.moved(table.rack.order, hold.tile, max(0, place)))
        elif command is Command.CONFIRM and hold:
            plays = self._plays(hold.tile)
            fallback = Play(hold.tile, self._own_arm())
            self._try(hold.aim or (plays[0] if plays else fallback))
        elif command in (Command.LEFT, Command.RIGHT, Command.CONFIRM):
            self._pick_next(-1 if command is Command.LEFT else 1)
        elif command in (Command.UP, Command.DOWN):
            if hold and (plays := self._plays(hold.tile)):
                here = plays.index(hold.aim) if hold.aim in plays else 0
                step = 1 if command is Command.DOWN else -1
                self._hold(Hold(hold.tile, plays[(here + step) % len(plays)]))
        else:
            return False
        return True

    def _pick_next(self, step: int) -> None:
        hold, tiles = self._table.hold, self._table.rack.tiles
        suggested = (
            self._table.suggested if self._table.suggested in self._table.view.plays else None
        )
        if hold:
            tile = tiles[(tiles.index(hold.tile) + step) % len(tiles)]
        elif suggested:
            tile = suggested.tile
        else:
            tile = next(filter(self._plays, tiles[::step]), tiles[::step][0])
        plays = self._plays(tile)
        self._hold(Hold(tile, suggested if suggested in plays else next(iter(plays), None)))

    def _own_arm(self) -> int | None:
        view = self._table.view
        if view.position.board.salida is None:
            return None
        return view.seat if view.rules.has_zones else 0

    def _plays(self, tile: Tile) -> list[Play]:
        return [play for play in self._table.view.plays if play.tile == tile]

    def _aim(self, tile: Tile, at: XY) -> Play | None:
        shot = self._table.shot()
        if not shot.frame.felt.collidepoint(at):
            return None
        return aim(shot.layout, tile, shot.camera.point(at), shot.view.legal)

    def _aimed(self, tile: Tile, at: XY) -> Hold:
        play = self._aim(tile, at)
        return Hold(tile, play if play in self._plays(tile) else None)

    def _landing(self, hold: Hold, at: XY) -> Pose | None:
        shot = self._table.shot()
        if hold.aim and distance(shot.layout, hold.aim, shot.camera.point(at)) <= NEAR:
            return shot.pose(shot.layout.spot_for(hold.aim))
        return None

    def _try(self, play: Play) -> None:
        self._play(play)
        if self._table.hold:  # it was refused
            self.send_home()

    def _hold(self, hold: Hold | None) -> None:
        table = self._table
        table.hold = hold
        if table.notice and table.notice.refusal:
            table.notice = None
        table.arrange(table.rack.order)

    def _flip(self, tile: Tile | None) -> bool:
        if tile:
            self._reorder(rack_order.flipped(self._table.rack.order, tile))
        return tile is not None

    def _reorder(self, order: RackOrder) -> None:
        self._table.arrange(order)
        self._arrange(order)
