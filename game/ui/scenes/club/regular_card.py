"""A regular's portrait, with their name and a line or two beside it."""

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.engine.setup import Regular
from game.ui.paint.canvas import Canvas
from game.ui.players import draw_regular
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.theme import BODY, HEADING, LINE, NOTE

_FACE = 68


def draw_card(canvas: Canvas, regular: Regular, rect: FRect, note: str, aside: str) -> None:
    """The `aside` goes at the far end of the name's line."""
    face, text = row(rect, [_FACE, FILL], gap=14)
    draw_regular(canvas, regular, centred(face, _FACE, _FACE).move_to(top=face.top))
    top, below = column(text, [LINE, FILL], gap=2)
    canvas.label(name_of(regular), HEADING, top)
    canvas.label(aside, NOTE, top, "midright")
    canvas.paragraph(note, BODY, below)
