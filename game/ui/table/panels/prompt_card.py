"""The card beside the rack, which says what happens next."""

from dataclasses import dataclass

from game.ui.paint.canvas import Canvas
from game.ui.table.panels.notes import card_for_words, draw_note
from game.ui.table.snapshot import Snapshot

_BRIEF = 28  # letters


@dataclass(frozen=True, slots=True)
class PromptCard:
    """A card with a prompt. A brief one, such as whose turn it is, is written large."""

    prompt: str

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        if self.prompt:
            large = canvas.large_text and len(self.prompt) <= _BRIEF
            draw_note(canvas, card_for_words(snapshot), self.prompt, large=large)
