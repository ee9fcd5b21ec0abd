"""Which laid tile or player is being pointed at, by the mouse or by the keyboard."""

from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.table.snapshot import Pointed, Snapshot, Whole
from game.ui.tween import XY


class Pointer:
    """Turns input into what the table's memory is asked about: a tile, a seat or the whole line."""

    def __init__(self) -> None:
        self.pointed_at: Pointed = None

    def handle(self, action: Input, snapshot: Snapshot) -> bool:
        """Follow the input, and return whether something else is now pointed at."""
        before = self.pointed_at
        if not snapshot.remembers:
            self.pointed_at = None
        elif isinstance(action, PointerMove | PointerUp) and before is Whole.LINE:
            pass  # it stays until the next press
        elif isinstance(action, PointerMove):
            self.pointed_at = _thing_at(snapshot, action.at)
        elif isinstance(action, PointerDown):
            on_the_line = isinstance(_thing_at(snapshot, action.at), tuple)
            self.pointed_at = Whole.LINE if on_the_line and before is not Whole.LINE else None
        elif action is Command.MEMORY:
            self.pointed_at = _next_after(snapshot, before)
        else:
            self.pointed_at = None
        return self.pointed_at != before


def _thing_at(snapshot: Snapshot, at: XY) -> Pointed:
    point, regions = snapshot.camera.point(at), snapshot.regions
    for tile, spot in snapshot.layout.laid.items():
        if spot.box.has(point):
            return tile
    for seat, chair in enumerate(snapshot.chairs):
        if regions.plate(chair).collidepoint(at) or regions.portrait(chair).collidepoint(at):
            return seat
    return None


def _next_after(snapshot: Snapshot, before: Pointed) -> Pointed:
    """Go from the whole line to each seat, starting on the bottom seat's right, and then nobody."""
    seats = snapshot.view.rules.seats
    if before is Whole.LINE:
        return (snapshot.home + 1) % seats
    if not isinstance(before, int):
        return Whole.LINE
    return None if before == snapshot.home else (before + 1) % seats
