"""Shortening one name of a list to the room that it has."""

from collections.abc import Sequence

from game.text.names import LONGEST_NAME, abbreviated
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle

_SHORTEST_NAME = 6  # letters


def fitted_name(
    canvas: Canvas, names: Sequence[str], number: int, style: TextStyle, width: float
) -> str:
    """Return as much of a name as fits, keeping whatever tells it from the others."""
    for longest in range(LONGEST_NAME, _SHORTEST_NAME - 1, -1):
        name = abbreviated(names, longest)[number]
        if canvas.text_width(name, style) <= width:
            break
    return name
