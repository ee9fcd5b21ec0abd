"""The hand in words: its last few lines on a card, or all of it in the side panel."""

import textwrap
from itertools import dropwhile

from pygame import FRect

from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, FADED, GOLD, INK, RULED, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper


def draw_card_ground(canvas: Canvas, card: FRect) -> None:
    canvas.shadow(card, 6)
    canvas.box(card, veiled(COFFEE, 0.92), 12, veiled(BRASS, 0.6), 1)


def draw_card(canvas: Canvas, snapshot: Snapshot, prompt: str) -> None:
    """The last few things that happened, and what happens next."""
    canvas.part(_draw_card, snapshot.ended if snapshot.dealt else snapshot.paused(), prompt)


def _draw_card(canvas: Canvas, snapshot: Snapshot, prompt: str) -> None:
    draw_card_ground(canvas, card := snapshot.regions.card)
    # People who share the screen look away between turns, so they need the whole round.
    kept = 2 if snapshot.preferences.text == "large" and snapshot.words.you is not None else 3
    lines = (
        narration.hand_so_far(snapshot.words, snapshot.view.position, kept)
        if snapshot.dealt
        else []
    )
    for place, (seat, line) in enumerate(lines):
        y = card.top + 17 + 21 * place
        canvas.disc((card.left + 17, y + 1), 4.5, snapshot.colour(seat))
        style = TextStyle(15, CREAM if place == len(lines) - 1 else FADED)
        canvas.text(line, style, (card.left + 29, y), "midleft", card.width - 38)
    room = FRect(card.left + 12, card.top + 13 + 21 * kept, card.width - 24, 107 - 21 * kept)
    canvas.paragraph(prompt, TextStyle(16, GOLD, "Bold"), room, "midleft")


class MoveLog:
    """A side panel with the whole hand. It follows the latest line unless it is turned back."""

    FOOT = 52  # left clear for the buttons that turn it
    _HEAD, _TURN = 44, 8

    def __init__(self) -> None:
        self._first: int | None = None
        self._latest_page = 0

    def turn(self, way: int) -> None:
        first = (self._latest_page if self._first is None else self._first) + way * self._TURN
        self._first = max(0, first) if max(0, first) < self._latest_page else None

    def __call__(self, canvas: Canvas, rect: FRect, snapshot: Snapshot) -> None:
        draw_paper(canvas, rect)
        title = snapshot.words("table.log_title")
        canvas.text(
            title, TextStyle(18, INK, "Bold"), (rect.centerx, rect.top + 22), width=rect.width
        )
        told = (
            narration.hand_so_far(snapshot.words, snapshot.view.position) if snapshot.dealt else []
        )
        style, width = TextStyle(15, INK), rect.width - 34
        lines = [row for seat, line in told for row in _rows(canvas, seat, line, style, width)]
        pitch = 22 * canvas.as_preferred(style).boost
        room = int((rect.height - self._HEAD - self.FOOT) // pitch)
        self._latest_page = max(0, len(lines) - room)
        if self._first is not None and self._first >= self._latest_page:
            self._first = None
        first = self._latest_page if self._first is None else self._first
        shown = dropwhile(lambda row: row[0] is None, lines[first : first + room])
        for place, (seat, line) in enumerate(shown):
            y = rect.top + self._HEAD + pitch * (place + 0.5)
            if seat is not None:
                canvas.rule(rect.left + 8, y - pitch / 2, rect.width - 16, RULED)
                canvas.disc((rect.left + 16, y + 1), 5, snapshot.colour(seat), INK)
            canvas.text(line, style, (rect.left + 28, y), "midleft", width)


def _rows(
    canvas: Canvas, seat: int, line: str, style: TextStyle, width: float
) -> list[tuple[int | None, str]]:
    """A line too long for the paper goes on below, where it has no seat's mark."""
    letters = int(len(line) * width / canvas.text_width(line, style))
    first, *rest = textwrap.wrap(line, letters + 1)
    return [(seat, first), *((None, row) for row in rest)]
