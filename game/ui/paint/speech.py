"""The bubble in which a figure in a picture says a few words."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CREAM, NIGHT, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

_WORDS = TextStyle(21, COFFEE, "BoldItalic")
_PADDING, _TAIL, _RADIUS, _TALLEST = (20, 11), 18, 18, 200


def draw_speech(canvas: Canvas, text: str, tip: XY, within: FRect, widest: float = 340) -> FRect:
    """Draw a bubble above `tip`, where its tail points, and inside `within`. Returns its box."""
    across, down = _PADDING
    width = min(canvas.text_width(text, _WORDS) + 6, min(widest, within.width) - 2 * across)
    room = FRect(0, 0, width, _TALLEST)
    room.height = canvas.paragraph_height(text, _WORDS, room) + 1
    x, y = tip
    box = room.inflate(2 * across, 2 * down).move_to(bottom=y - _TAIL)
    box = box.move_to(left=x - box.width / 4).clamp(within)
    root = min(max(x + 4, box.left + _RADIUS), box.right - _RADIUS - _TAIL)
    canvas.box(box.move(3, 4), veiled(NIGHT, 0.35), _RADIUS)
    canvas.polygon([(root, box.bottom - 2), (root + _TAIL, box.bottom - 2), tip], CREAM)
    canvas.box(box, CREAM, _RADIUS)
    canvas.paragraph(text, _WORDS, room.move_to(center=box.center), "center")
    return box
