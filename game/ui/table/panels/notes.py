"""The dark card on which the table writes a sentence or two."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, NIGHT, RIM, Colour
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import height_of
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import inset

_SIZES, _LARGE_SIZE = (18, 16, 14), 26
_PADDING = (12, 4)


def card_for_words(snapshot: Snapshot) -> FRect:
    """Return as much of the card's place as any buttons at its foot leave."""
    card = snapshot.regions.card
    if snapshot.state.card_has_buttons:
        return card.move_to(height=snapshot.regions.card_buttons.top - 5 - card.top)
    return card


def draw_blank_card(canvas: Canvas, card: FRect, fill: Colour = NIGHT, rim: Colour = RIM) -> None:
    canvas.box(card, fill, 12, rim, 1.2 if rim == RIM else 2.5)


def draw_note(
    canvas: Canvas,
    card: FRect,
    text: str,
    fill: Colour = NIGHT,
    rim: Colour = RIM,
    *,
    large: bool = False,
) -> None:
    """Write on a card in the largest size that fits. If none does, the card grows upward."""
    room = inset(card, *_PADDING)
    for size in (_LARGE_SIZE, 22, *_SIZES) if large else _SIZES:
        style = TextStyle(size, CREAM, "Bold")
        if (height := height_of(canvas, [(text, style)], room.width)) <= room.height:
            break
    room = room.move_to(height=max(room.height, height + 1), bottom=room.bottom)
    draw_blank_card(canvas, room.inflate(2 * _PADDING[0], 2 * _PADDING[1]), fill, rim)
    canvas.paragraph(text, style, room, "center")
