"""Small signs that the fonts lack: an arrowhead, a tick and a folder."""

from collections.abc import Iterable

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import Colour
from game.ui.tween import XY

_ARROW_DOWN = ((-8, -4.5), (8, -4.5), (0, 5.5))
_ARROW_UP = tuple((x, -y) for x, y in _ARROW_DOWN)
_TICK = ((-7, 0), (-4.5, -2.5), (-2, 0.5), (5, -7), (7.5, -4.5), (-2, 6))
_FOLDER = ((-13, -10), (-4, -10), (-1, -6), (13, -6), (13, 10), (-13, 10))


def draw_arrow(canvas: Canvas, centre: XY, colour: Colour, *, up: bool) -> None:
    _draw(canvas, centre, colour, _ARROW_UP if up else _ARROW_DOWN)


def draw_tick(canvas: Canvas, centre: XY, colour: Colour) -> None:
    _draw(canvas, centre, colour, _TICK)


def draw_folder(canvas: Canvas, centre: XY, colour: Colour) -> None:
    _draw(canvas, centre, colour, _FOLDER)


def _draw(canvas: Canvas, centre: XY, colour: Colour, outline: Iterable[XY]) -> None:
    canvas.polygon([(centre[0] + x, centre[1] + y) for x, y in outline], colour)
