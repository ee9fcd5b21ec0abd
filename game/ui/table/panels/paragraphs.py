"""Paragraphs one under another, each as tall as its words need."""

from collections.abc import Sequence

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle

Paragraph = tuple[str, TextStyle]

UNLIMITED = 9999  # as a height, so that nothing shrinks, and what was measured is reused


def height_of(canvas: Canvas, paragraphs: Sequence[Paragraph], width: float) -> float:
    room = FRect(0, 0, width, UNLIMITED)
    return sum(canvas.paragraph_height(text, style, room) for text, style in paragraphs if text)


def draw_paragraphs(
    canvas: Canvas, paragraphs: Sequence[Paragraph], room: FRect, shown: int | None = None
) -> None:
    """Draw the paragraphs spread evenly down `room`, leaving out empty ones.

    With `shown`, only so many are drawn, in the places that they have once all are.
    """
    said = [(text, style) for text, style in paragraphs if text]
    gap = (room.height - height_of(canvas, said, room.width)) / (len(said) + 1)
    below = FRect(room.left, room.top + gap, room.width, UNLIMITED)
    for text, style in said[:shown]:
        below.top = canvas.paragraph(text, style, below).bottom + gap


def draw_while_they_fit(
    canvas: Canvas, paragraphs: Sequence[Paragraph], room: FRect, gap: float = 7
) -> None:
    """Draw the paragraphs from the top of `room`, as far as the first that there is no room for."""
    below = room.move_to(height=UNLIMITED)
    for text, style in paragraphs:
        if below.top + height_of(canvas, [(text, style)], room.width) > room.bottom:
            return
        if text:
            below.top = canvas.paragraph(text, style, below).bottom + gap
