"""Handling the tiles of a `Table`: dragging, click-then-click and the keyboard."""

import math
from collections.abc import Callable

from game.engine.actions import Play
from game.engine.tiles import Tile
from game.play import rack_order
from game.play.rack_order import RackOrder
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp, RightClick
from game.ui.table.drop_target import NEAR, distance, drop_target
from game.ui.table.snapshot import Selection
from game.ui.table.table import Table
from game.ui.tween import XY, Pose

DRAG_PIXELS = 3


class TileInput:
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
            case PointerDown(at):
                return self._press(at)
            case PointerMove(at):
                return self._travel(at)
            case PointerUp(at):
                return self._release(at)
            case RightClick(at) if not table.selection:
                return self._flip(table.rack.tile_at(table.regions, at))
            case RightClick() | Command.CANCEL | Command.FOCUS_LOST:
                return self.send_home()
            case Command() if not table.rack.carried and table.rack.order:
                return self._command(action)
        return False

    def send_home(self) -> bool:
        table = self._table
        held, carried = table.selection, table.rack.carried
        table.rack.let_go(table.clock())
        table.selection = self._pressed = None
        table.arrange(
            rack_order.arranged(table.view.rack, self._order_before)
            if carried
            else table.rack.order
        )
        return held is not None

    def _press(self, at: XY) -> bool:
        table = self._table
        if tile := table.rack.tile_at(table.regions, at):
            self._pressed, self._order_before = (tile, at), table.rack.order
            self._was_held = table.selection is not None and table.selection.tile == tile
            table.rack.grab(tile, at, table.clock())
            self._select(Selection(tile))
            return True
        if table.selection and (play := self._aim(table.selection.tile, at)):
            self._try(play)
            return True
        return self.send_home()

    def _travel(self, at: XY) -> bool:
        table = self._table
        if self._pressed:
            tile, start = self._pressed
            if table.rack.carried or math.dist(start, at) * table.regions.scale >= DRAG_PIXELS:
                self._drag(tile, at)
                return True
        elif (
            table.selection
            and (selection := self._aimed(table.selection.tile, at)) != table.selection
        ):
            table.selection = selection
            return True
        return False

    def _drag(self, tile: Tile, at: XY) -> None:
        table = self._table
        if tile not in table.rack.tiles:
            self._pressed = None
            return
        table.rack.carry(tile, at)
        table.selection = self._aimed(tile, at)
        order = table.rack.order
        if not table.regions.felt.collidepoint(at):
            homes = list(table.rack.homes(table.regions).values())
            place = min(range(len(homes)), key=lambda index: abs(homes[index].x - at[0]))
            order = rack_order.moved(order, tile, place)
        table.arrange(order, self._landing(table.selection, at))

    def _release(self, at: XY) -> bool:
        if not self._pressed:
            return False
        table, (tile, start) = self._table, self._pressed
        self._pressed = None
        if table.rack.carried and (play := self._aim(tile, at)):
            self._try(play)
        elif table.rack.carried and not table.regions.rack.inflate(160, 60).collidepoint(at):
            self.send_home()
        elif table.rack.order != self._order_before and table.rack.carried:
            self._order_before = table.rack.order
            self.send_home()
            self._arrange(table.rack.order)
        elif self._was_held and math.dist(start, at) < 12:
            self.send_home()
        else:  # a click, however shaky the hand: the tile stays picked
            table.rack.let_go(table.clock())
            self._select(table.selection)
        return True

    def _command(self, command: Command) -> bool:
        table, selection = self._table, self._table.selection
        if command is Command.SORT:
            self._reorder(rack_order.next_sort(table.rack.order))
        elif command is Command.FLIP:
            if not self._flip(selection.tile if selection else None):
                table.say(table.words("prompt.flip_what"))
        elif command in (Command.MOVE_LEFT, Command.MOVE_RIGHT) and selection:
            place = table.rack.tiles.index(selection.tile) + (
                1 if command is Command.MOVE_RIGHT else -1
            )
            self._reorder(rack_order.moved(table.rack.order, selection.tile, max(0, place)))
        elif command is Command.CONFIRM and selection:
            plays = self._plays(selection.tile)
            fallback = Play(selection.tile, self._own_arm())
            self._try(selection.aim or (plays[0] if plays else fallback))
        elif command in (Command.LEFT, Command.RIGHT, Command.CONFIRM):
            self._pick_next(-1 if command is Command.LEFT else 1)
        elif command in (Command.UP, Command.DOWN):
            if selection and (plays := self._plays(selection.tile)):
                here = plays.index(selection.aim) if selection.aim in plays else 0
                step = 1 if command is Command.DOWN else -1
                self._select(Selection(selection.tile, plays[(here + step) % len(plays)]))
        else:
            return False
        return True

    def _pick_next(self, step: int) -> None:
        selection, tiles = self._table.selection, self._table.rack.tiles
        suggested = (
            self._table.suggested if self._table.suggested in self._table.view.plays else None
        )
        if selection:
            tile = tiles[(tiles.index(selection.tile) + step) % len(tiles)]
        elif suggested:
            tile = suggested.tile
        else:
            tile = next(filter(self._plays, tiles[::step]), tiles[::step][0])
        plays = self._plays(tile)
        self._select(Selection(tile, suggested if suggested in plays else next(iter(plays), None)))

    def _own_arm(self) -> int | None:
        view = self._table.view
        if view.position.board.salida is None:
            return None
        return view.rules.zone_of(view.seat or 0) or 0

    def _plays(self, tile: Tile) -> list[Play]:
        return [play for play in self._table.view.plays if play.tile == tile]

    def _aim(self, tile: Tile, at: XY) -> Play | None:
        snapshot = self._table.snapshot()
        if not snapshot.regions.felt.collidepoint(at):
            return None
        return drop_target(snapshot.layout, tile, snapshot.camera.point(at), snapshot.view.legal)

    def _aimed(self, tile: Tile, at: XY) -> Selection:
        play = self._aim(tile, at)
        return Selection(tile, play if play in self._plays(tile) else None)

    def _landing(self, selection: Selection, at: XY) -> Pose | None:
        snapshot = self._table.snapshot()
        if (
            selection.aim
            and distance(snapshot.layout, selection.aim, snapshot.camera.point(at)) <= NEAR
        ):
            return snapshot.pose(snapshot.layout.spot_for(selection.aim))
        return None

    def _try(self, play: Play) -> None:
        self._play(play)
        if self._table.selection:  # it was refused
            self.send_home()

    def _select(self, selection: Selection | None) -> None:
        table = self._table
        table.selection = selection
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
