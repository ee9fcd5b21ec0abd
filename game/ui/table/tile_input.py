"""Handling the viewer's tiles: dragging, two clicks, a double click, and the keyboard."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.engine.actions import Play
from game.engine.tiles import RackOrder, Tile
from game.play.rack_order import arranged, flipped, moved, next_sort, tiles_of
from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp, RightClick
from game.ui.table.animated_rack import AnimatedRack
from game.ui.table.drop_target import NEAR, distance, drop_target
from game.ui.table.snapshot import Selection, Snapshot
from game.ui.table.state import TableState
from game.ui.tween import LONG_AGO, XY, Clock, Pose

_IN_THE_AIR = 0.05  # seconds
_DRAG_PIXELS = 3  # how far a press must move to become a drag
_SHAKY_CLICK = 12  # how far it may move and still put a picked tile down
_DOUBLE_CLICK = 0.5  # the most seconds between its two presses


class _Press(NamedTuple):
    """The pointer's button going down on a tile."""

    tile: Tile
    at: XY
    was_selected: bool
    is_second: bool  # of a double click


class TileInput:
    """Turns input into a selection, moves that are tried (legal or not) and new rack orders."""

    def __init__(
        self,
        rack: AnimatedRack,
        clock: Clock,
        on_play: Callable[[Play], None],
        on_arrange: Callable[[RackOrder], None],
    ) -> None:
        self._rack, self._clock = rack, clock
        self._on_play, self._on_arrange = on_play, on_arrange
        self.selection: Selection | None = None
        self._press: _Press | None = None
        self._pressed_at = LONG_AGO
        self._last_drop: tuple[Tile | None, float] = (None, LONG_AGO)
        self._order_while_dragging: RackOrder = ()

    def was_just_dropped(self, tile: Tile) -> bool:
        """Return whether the tile has just been dropped, and so is still in the air.

        Its move is shown once it is saved, a moment later.
        """
        dropped, when = self._last_drop
        return tile == dropped and self._clock() < when + _IN_THE_AIR

    def rack_order(self, state: TableState) -> RackOrder:
        """Return the order to show, with a tile dragged along the rack already in its new place."""
        return arranged(state.view.rack, self._order_while_dragging or state.rack_order)

    def handle(self, action: Input, snapshot: Snapshot) -> bool:
        """Act on the input, and return whether it meant something here."""
        match action:
            case PointerDown(at):
                return self._pointer_down(snapshot, at)
            case PointerMove(at):
                return self._pointer_move(snapshot, at)
            case PointerUp(at):
                return self._pointer_up(snapshot, at)
            case RightClick(at) if not self.selection:
                return self._flip(snapshot, _tile_at(snapshot, at))
            case RightClick() | Command.CANCEL | Command.FOCUS_LOST:
                return self.put_down()
            case Command() if snapshot.view.rack and not snapshot.dragged_tile:
                return self._command(snapshot, action)
        return False

    def deselect(self) -> None:
        """Clear the selection. A tile that is still being pressed can go on to be dragged."""
        self._rack.let_go(self._clock())
        self.selection, self._order_while_dragging = None, ()

    def put_down(self) -> bool:
        """Send the selected tile back to the rack. Return False if there was none."""
        had_one = self.selection is not None
        self._press = None
        self.deselect()
        return had_one

    # The pointer

    def _pointer_down(self, snapshot: Snapshot, at: XY) -> bool:
        selected = self.selection.tile if self.selection else None
        if tile := _tile_at(snapshot, at):
            self.deselect()
            again, soon = tile == selected, snapshot.now - self._pressed_at < _DOUBLE_CLICK
            self._press, self._pressed_at = _Press(tile, at, again, again and soon), snapshot.now
            self.selection = Selection(tile)
            self._rack.grab(tile, at, snapshot.now)
            return True
        if selected and (play := _play_at(snapshot, selected, at)):
            self._try(play)
            return True
        return self.put_down()

    def _pointer_move(self, snapshot: Snapshot, at: XY) -> bool:
        if self._press:
            pixels = math.dist(self._press.at, at) * snapshot.regions.scale
            if snapshot.dragged_tile or pixels >= _DRAG_PIXELS:
                self._drag(snapshot, self._press.tile, at)
                return True
        elif self.selection:
            target = _legal_play_at(snapshot, self.selection.tile, at)
            if target != self.selection.target:
                self.selection = self.selection._replace(target=target)
                return True
        return False

    def _drag(self, snapshot: Snapshot, tile: Tile, at: XY) -> None:
        if tile not in snapshot.view.rack:
            self._press = None
            return
        target = _legal_play_at(snapshot, tile, at)
        self.selection = Selection(tile, target, dragged=True)
        self._rack.drag(tile, at, _landing(snapshot, target, at))
        if not snapshot.regions.felt.collidepoint(at):
            homes = list(snapshot.rack_homes.values())
            place = min(range(len(homes)), key=lambda index: abs(homes[index].x - at[0]))
            self._order_while_dragging = moved(self.rack_order(snapshot.state), tile, place)

    def _pointer_up(self, snapshot: Snapshot, at: XY) -> bool:
        if not self._press:
            return False
        press, self._press = self._press, None
        state, dragged = snapshot.state, snapshot.dragged_tile is not None
        order, clicked = self.rack_order(state), math.dist(press.at, at) < _SHAKY_CLICK
        if dragged and (play := _play_at(snapshot, press.tile, at)):
            self._try(play)
        elif dragged and not snapshot.regions.rack.inflate(160, 60).collidepoint(at):
            self.put_down()
        elif order != arranged(state.view.rack, state.rack_order):
            self.put_down()
            self._on_arrange(order)
        elif clicked and press.is_second and (play := _only_play(snapshot, press.tile)):
            self._try(play)
        elif clicked and press.was_selected and not press.is_second:
            self.put_down()
        elif dragged:  # a click, however shaky the hand: the tile stays picked
            self.deselect()
            self.selection = Selection(press.tile)
        return True

    # The keyboard

    def _command(self, snapshot: Snapshot, command: Command) -> bool:
        selection, order = self.selection, self.rack_order(snapshot.state)
        match command:
            case Command.SORT:
                self._on_arrange(next_sort(order))
            case Command.FLIP:
                return self._flip(snapshot, selection.tile if selection else None)
            case Command.MOVE_LEFT | Command.MOVE_RIGHT if selection:
                step = 1 if command is Command.MOVE_RIGHT else -1
                place = max(0, tiles_of(order).index(selection.tile) + step)
                self._on_arrange(moved(order, selection.tile, place))
            case Command.CONFIRM if selection:
                self._try(selection.target or _likeliest_play(snapshot, selection.tile))
            case Command.LEFT | Command.RIGHT | Command.CONFIRM:
                self._select_next_tile(snapshot, -1 if command is Command.LEFT else 1)
            case Command.UP | Command.DOWN:
                self._select_next_target(snapshot, 1 if command is Command.DOWN else -1)
            case _:
                return False
        return True

    def _select_next_tile(self, snapshot: Snapshot, step: int) -> None:
        tiles, legal = list(snapshot.rack_homes), snapshot.view.plays
        suggested = next(
            (arrow.play for arrow in snapshot.state.arrows if arrow.play in legal), None
        )
        if self.selection:
            tile = tiles[(tiles.index(self.selection.tile) + step) % len(tiles)]
        elif suggested:
            tile = suggested.tile
        else:
            in_order = tiles if step > 0 else tiles[::-1]
            tile = next((tile for tile in in_order if tile in snapshot.playable_tiles), in_order[0])
        plays = _plays_of(snapshot, tile)
        self.selection = Selection(
            tile, suggested if suggested in plays else next(iter(plays), None)
        )

    def _select_next_target(self, snapshot: Snapshot, step: int) -> None:
        if self.selection and (plays := _plays_of(snapshot, self.selection.tile)):
            tile, target, _ = self.selection
            here = plays.index(target) if target in plays else 0
            self.selection = Selection(tile, plays[(here + step) % len(plays)])

    # Either

    def _try(self, play: Play) -> None:
        if self.selection and self.selection.dragged:
            self._last_drop = (play.tile, self._clock())
        self._on_play(play)
        self.put_down()  # if the move was refused, the tile is still in the hand

    def _flip(self, snapshot: Snapshot, tile: Tile | None) -> bool:
        if tile:
            self._on_arrange(flipped(self.rack_order(snapshot.state), tile))
        return tile is not None


def _tile_at(snapshot: Snapshot, at: XY) -> Tile | None:
    homes = snapshot.rack_homes.items()
    return next((tile for tile, pose in homes if pose.rect.inflate(5, 20).collidepoint(at)), None)


def _plays_of(snapshot: Snapshot, tile: Tile) -> list[Play]:
    return [play for play in snapshot.view.plays if play.tile == tile]


def _only_play(snapshot: Snapshot, tile: Tile) -> Play | None:
    """Return the tile's move, if it has just one.

    Two ends that show the same number are one place.
    """
    plays = {snapshot.view.position.canonical(play) for play in _plays_of(snapshot, tile)}
    return plays.pop() if len(plays) == 1 else None


def _play_at(snapshot: Snapshot, tile: Tile, at: XY) -> Play | None:
    """Return the move, legal or not, that letting go there means, or None off the felt."""
    if not snapshot.regions.felt.collidepoint(at):
        return None
    return drop_target(snapshot.layout, tile, snapshot.camera.point(at), snapshot.view.legal)


def _legal_play_at(snapshot: Snapshot, tile: Tile, at: XY) -> Play | None:
    play = _play_at(snapshot, tile, at)
    return play if play in snapshot.view.legal else None


def _likeliest_play(snapshot: Snapshot, tile: Tile) -> Play:
    """Return a legal move if the tile has one, or else the one whose refusal will explain most."""
    view = snapshot.view
    if plays := _plays_of(snapshot, tile):
        return plays[0]
    if view.position.board.salida is None:
        return Play(tile)
    own_zone = None if view.seat is None else view.rules.zone_of(view.seat)
    return Play(tile, own_zone or 0)


def _landing(snapshot: Snapshot, target: Play | None, at: XY) -> Pose | None:
    """Return how the tile would lie, once it is near enough to its target to turn that way."""
    if target and distance(snapshot.layout, target, snapshot.camera.point(at)) <= NEAR:
        return snapshot.pose(snapshot.layout.spot_for(target))
    return None
