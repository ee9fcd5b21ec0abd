"""Which laid tile or player is being pointed at, by the mouse or by the keyboard."""

from game.engine.tiles import Tile
from game.ui.inputs import Command, Input, PointerMove
from game.ui.table.snapshot import Snapshot
from game.ui.tween import XY


class Pointer:
    """Turns input into the laid tile or the seat that the table's memory is asked about."""

    def __init__(self) -> None:
        self.pointed_at: Tile | int | None = None

    def handle(self, action: Input, snapshot: Snapshot) -> bool:
        """Follow the input, and return whether something else is now pointed at."""
        before = self.pointed_at
        if not snapshot.remembers:
            self.pointed_at = None
        elif isinstance(action, PointerMove):
            self.pointed_at = _thing_at(snapshot, action.at)
        elif action is Command.MEMORY:
            self.pointed_at = _next_seat(snapshot, before)
        else:
            self.pointed_at = None
        return self.pointed_at != before


def _thing_at(snapshot: Snapshot, at: XY) -> Tile | int | None:
    point, regions = snapshot.camera.point(at), snapshot.regions
    for tile, spot in snapshot.layout.laid.items():
        if spot.box.has(point):
            return tile
    for seat, chair in enumerate(snapshot.chairs):
        plate = regions.plate(chair)
        if plate.collidepoint(at) or regions.portrait(chair, plate).collidepoint(at):
            return seat
    return None


def _next_seat(snapshot: Snapshot, before: Tile | int | None) -> int | None:
    """Return the next seat to point at.

    The order is round the table from the bottom seat's right, and then nobody.
    """
    seats = snapshot.view.rules.seats
    if not isinstance(before, int):
        return (snapshot.home + 1) % seats
    return None if before == snapshot.home else (before + 1) % seats
