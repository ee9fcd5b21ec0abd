"""The card beside the rack: the last few turns, and what happens next."""

from dataclasses import dataclass

from pygame import FRect

from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import UNLIMITED, draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import inset

_TURN = TextStyle(14, CREAM)
_PROMPT, _LONG_PROMPT = TextStyle(16, GOLD, "Bold"), TextStyle(14, GOLD, "Bold")
_LARGE_PROMPT = TextStyle(26, GOLD, "Bold")
_MOST_TURNS = 3  # a whole round, for people who share the screen and look away between turns
_INDENT = 16


@dataclass(frozen=True, slots=True)
class PromptCard:
    """A card with a prompt, and over it as many of the last turns as there is room for."""

    prompt: str

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        card = snapshot.regions.card
        draw_blank_card(canvas, card)
        room = inset(card, 10, 2)
        style = self._style(canvas, room)
        height = height_of(canvas, [(self.prompt, style)], room.width)
        if snapshot.dealt:
            _draw_turns(canvas, snapshot, room.move_to(height=room.height - height))
        draw_paragraphs(
            canvas, [(self.prompt, style)], room.move_to(height=height, bottom=room.bottom - 2)
        )

    def _style(self, canvas: Canvas, room: FRect) -> TextStyle:
        """Return the largest style in which the prompt keeps to two lines.

        That way, whose turn it is gets said large.
        """
        most = room.height - canvas.line_height(_TURN)
        for style in (_LARGE_PROMPT, _PROMPT) if canvas.large_text else (_PROMPT,):
            height = height_of(canvas, [(self.prompt, style)], room.width)
            if height < min(2.5 * canvas.line_height(style), most):
                return style
        return _LONG_PROMPT


def draw_blank_card(canvas: Canvas, card: FRect) -> None:
    canvas.shadow(card, 6)
    canvas.box(card, veiled(COFFEE, 0.92), 12, veiled(BRASS, 0.6), 1)


def _draw_turns(canvas: Canvas, snapshot: Snapshot, room: FRect) -> None:
    detailed = snapshot.preferences.memory == "on"
    lines = narration.hand_so_far(
        snapshot.words, snapshot.view.position, _MOST_TURNS, passes=detailed
    )
    width = room.width - _INDENT
    while lines and height_of(canvas, [(line, _TURN) for _, line in lines], width) > room.height:
        del lines[0]
    below = FRect(room.left + _INDENT, room.top + 1, width, UNLIMITED)
    for seat, line in lines:
        dot = (room.left + 6, below.top + canvas.line_height(_TURN) / 2 + 1)
        canvas.disc(dot, 4.5, snapshot.colour(seat))
        below.top = canvas.paragraph(line, _TURN, below).bottom
