"""The slip of paper that gives a hand's result and adds up its points."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.outcome import HandResult
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper
from game.ui.widgets.tooltip import explain

_HEADLINE = TextStyle(24, RED_INK, "BoldItalic")
_PLAIN, _BOLD = TextStyle(17, INK), TextStyle(18, INK, "Bold")
_BONUS = TextStyle(16, RED_INK, "Bold")


@dataclass(frozen=True, slots=True)
class HandResultCard:
    """A result. It lies beside the rack, so that the whole table stays in view."""

    result: HandResult

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        result, words, card = self.result, snapshot.words, snapshot.regions.result_card
        draw_paper(canvas, card)
        left, width = card.left + 16, card.width - 184  # the rest is for the buttons
        headline = narration.headline(words, result)
        called = canvas.text(headline, _HEADLINE, (left, card.top + 23), "midleft")
        explain(canvas, words, called, narration.ending(result))
        award, indent = narration.award(words, snapshot.view.rules, result), called.width + 12
        canvas.text(award, _BOLD, (left + indent, card.top + 25), "midleft", width - indent)
        verdict_y, count = card.top + 55, FRect(left, card.top + 67, width, 38)
        if bonus := narration.bonus(words, snapshot.view.rules, result):
            verdict_y, count = card.top + 49, FRect(left, card.top + 58, width, 26)
            canvas.text(bonus, _BONUS, (left, card.top + 93), "midleft", width)
        canvas.text(narration.verdict(words, result), _PLAIN, (left, verdict_y), "midleft", width)
        canvas.paragraph(narration.the_count(words, result), _BOLD, count, "midleft")
