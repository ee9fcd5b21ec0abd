"""The card beside the rack: the last few turns, and what happens next."""

from dataclasses import dataclass

from pygame import FRect

from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, FADED, GOLD, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot

_LINE = 21


@dataclass(frozen=True, slots=True)
class PromptCard:
    """A card with the last turns, and a prompt under them."""

    prompt: str

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        card, words = snapshot.regions.card, snapshot.words
        draw_blank_card(canvas, card)
        # People who share the screen look away between turns, so they need the whole round.
        kept = 2 if snapshot.preferences.text == "large" and words.you is not None else 3
        lines = narration.hand_so_far(words, snapshot.view.position, kept) if snapshot.dealt else []
        for place, (seat, line) in enumerate(lines):
            y = card.top + 17 + _LINE * place
            canvas.disc((card.left + 17, y + 1), 4.5, snapshot.colour(seat))
            style = TextStyle(15, CREAM if place == len(lines) - 1 else FADED)
            canvas.text(line, style, (card.left + 29, y), "midleft", card.width - 38)
        top = 13 + _LINE * kept
        room = FRect(card.left + 12, card.top + top, card.width - 24, card.height - top - 4)
        canvas.paragraph(self.prompt, TextStyle(16, GOLD, "Bold"), room, "midleft")


def draw_blank_card(canvas: Canvas, card: FRect) -> None:
    canvas.shadow(card, 6)
    canvas.box(card, veiled(COFFEE, 0.92), 12, veiled(BRASS, 0.6), 1)
