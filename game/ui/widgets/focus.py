"""The keyboard's focus: where Tab and the arrow keys take it, and the ring that shows it."""

from collections.abc import Mapping

from pygame import FRect

from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import NIGHT, WHITE, veiled
from game.ui.widgets.button import RADIUS

_IN_ORDER = {Command.NEXT: 1, Command.RIGHT: 1, Command.PREVIOUS: -1, Command.LEFT: -1}
_BY_ROW = {Command.DOWN: 1, Command.UP: -1}
FOCUS_KEYS = _IN_ORDER | _BY_ROW


def next_focus(places: Mapping[int, FRect], here: int | None, key: Command) -> int | None:
    """Find where a key takes the focus. `places` has the controls that can take it, by index."""
    order, step = list(places), FOCUS_KEYS[key]
    if not order:
        return None
    if here is None or here not in places:
        return order[0] if step > 0 else order[-1]
    if key in _BY_ROW:
        return min(order, key=lambda there: _distance(places[here], places[there], step))
    return order[(order.index(here) + step) % len(order)]


def _distance(start: FRect, goal: FRect, step: int) -> tuple[bool, float]:
    """Measure how far `goal` is, going down or up. Past the last row, the way wraps round."""
    along = (goal.centery - start.centery) * step
    aside = max(0, goal.left - start.right, start.left - goal.right)
    wraps = along < start.height / 2
    if not wraps:  # to its near edge, or a tall list would lose to the buttons beside it
        along -= goal.height / 2
    return wraps, along + 3 * aside + abs(goal.centerx - start.centerx) / 20


def draw_focus_ring(canvas: Canvas, rect: FRect) -> None:
    """Draw a ring of white inside dark, which shows on the wall, on felt and on paper."""
    for reach, colour in ((6, NIGHT), (4, WHITE)):
        ring = rect.inflate(2 * reach, 2 * reach)
        canvas.panel(ring, veiled(colour, 0), RADIUS + reach - 1, colour, 2.5)
