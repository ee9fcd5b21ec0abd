"""The slip of paper that gives a hint."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.coach.advice import Advice
from game.text.moves import move
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper

_OTHERS_A_PAGE = 4


@dataclass(frozen=True, slots=True)
class HintCard:
    """A hint. Page 0 has the best move and a reason, and the later pages have the other moves."""

    advice: Advice
    page: int = 0

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        card, words, advice = snapshot.regions.card, snapshot.words, self.advice
        draw_paper(canvas, card)
        room = card.inflate(-24, -8)
        if self.page:
            heading = words("advice.others")
            _draw_others(canvas, room, words, advice, self.page)
        else:
            key = "advice.close" if advice.is_close else "advice.play"
            heading = words(key, move=move(words, advice.view.position, advice.best))
            _draw_reason(canvas, room, words, advice)
        at = (room.left, room.top + 14)
        canvas.text(heading, TextStyle(18, RED_INK, "Bold"), at, "midleft", room.width)


def pages(advice: Advice) -> int:
    return 1 + math.ceil((len(advice.moves) - 1) / _OTHERS_A_PAGE)


def _draw_reason(canvas: Canvas, room: FRect, words: Translator, advice: Advice) -> None:
    kind, facts = advice.why()
    middle = room.inflate(0, -48).move(0, 4)
    canvas.paragraph(words(f"why.{kind}", **facts), TextStyle(17, INK), middle, "midleft")
    if pages(advice) > 1:
        at = (room.right, room.bottom - 10)
        canvas.text(words("advice.again"), TextStyle(14, INK, "Italic"), at, "midright", room.width)


def _draw_others(canvas: Canvas, room: FRect, words: Translator, advice: Advice, page: int) -> None:
    first = 1 + _OTHERS_A_PAGE * (page - 1)
    for line, other in enumerate(advice.moves[first : first + _OTHERS_A_PAGE]):
        y = room.top + 40 + 22 * line
        cost = words("advice.costs" if other.is_worse else "advice.even", count=round(other.cost))
        taken = canvas.text(cost, TextStyle(16, INK, "Bold"), (room.right, y), "midright", 122)
        said = words.sentence(move(words, advice.view.position, other.play))
        canvas.text(said, TextStyle(16, INK), (room.left, y), "midleft", taken.left - room.left - 6)
