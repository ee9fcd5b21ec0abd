"""Tooltips: explanations that appear when a word is pointed at."""

from pygame import FRect

from game.text.translator import Translator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import GOLD, NIGHT, RIM
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

_WIDTH, _LARGE_TEXT_WIDTH, _TALLEST = 340, 430, 500
_TERM, _MEANING = TextStyle(19, GOLD, "Bold"), TextStyle(17)


def explain(canvas: Canvas, words: Translator, rect: FRect, word: str) -> None:
    """Make `rect` explain one of the words of the table."""
    canvas.tooltips.append(Tooltip(rect, words(f"word.{word}.term"), words(f"word.{word}.meaning")))


def tooltip_at(canvas: Canvas, pointer: XY) -> Tooltip | None:
    return next((tip for tip in canvas.tooltips if tip.rect.collidepoint(pointer)), None)


def draw_tooltip(canvas: Canvas, tip: Tooltip) -> None:
    width = _LARGE_TEXT_WIDTH if canvas.large_text else _WIDTH
    room = FRect(0, 0, width - 32, _TALLEST)
    term_height = canvas.paragraph_height(tip.term, _TERM, room) + 4
    height = term_height + canvas.paragraph_height(tip.meaning, _MEANING, room)
    box = FRect(0, 0, width, height + 26)
    if tip.rect.right < _WIDTH / 2:  # at the sides, beside it and clear of the player below
        box.midleft = tip.rect.move(10, 0).midright
    elif tip.rect.left > canvas.rect.right - 300:
        box.midright = tip.rect.move(-10, 0).midleft
    elif tip.rect.centery < canvas.rect.centery:
        box.midtop = tip.rect.move(0, 10).midbottom
    else:
        box.midbottom = tip.rect.move(0, -10).midtop
    box.clamp_ip(canvas.rect.inflate(-16, -16))
    canvas.shadow(box, 10)
    canvas.box(box, NIGHT, 12, RIM)
    room.topleft = box.left + 16, box.top + 12
    canvas.paragraph(tip.term, _TERM, room)
    canvas.paragraph(tip.meaning, _MEANING, room.move(0, term_height))
