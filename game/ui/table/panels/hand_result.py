"""The slip of paper that gives a hand's result and adds up its points."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.outcome import HandResult
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper
from game.ui.widgets.tooltip import explain

_HEADLINE = TextStyle(24, RED_INK, "BoldItalic")
_PLAIN, _BOLD = TextStyle(15, INK), TextStyle(16, INK, "Bold")
_BONUS = TextStyle(15, RED_INK, "Bold")
_HEAD = 34


@dataclass(frozen=True, slots=True)
class HandResultCard:
    """The card with a hand's result. It lies beside the rack, so the whole table stays in view."""

    result: HandResult

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        result, words, regions = self.result, snapshot.words, snapshot.regions
        left = regions.result_card.left + 14
        width = regions.result_buttons.left - 8 - left
        headline, award = (
            narration.headline(words, result),
            narration.award(words, snapshot.view.rules, result),
        )
        indent = canvas.text_width(headline, _HEADLINE) + 12
        award_fits_beside = canvas.text_width(award, _BOLD) <= width - indent
        body = [
            ("" if award_fits_beside else award, _BOLD),
            (narration.verdict(words, result), _PLAIN),
            (narration.the_count(words, result), _BOLD),
            (narration.bonus(words, snapshot.view.rules, result), _BONUS),
        ]
        height = max(regions.result_card.height, _HEAD + height_of(canvas, body, width) + 6)
        card = regions.result_card.move_to(height=height, bottom=regions.result_card.bottom)

        draw_paper(canvas, card)
        called = canvas.text(headline, _HEADLINE, (left, card.top + 19), "midleft")
        explain(canvas, words, called, narration.ending(result))
        if award_fits_beside:
            canvas.text(award, _BOLD, (left + indent, card.top + 21), "midleft")
        draw_paragraphs(canvas, body, FRect(left, card.top + _HEAD, width, height - _HEAD - 4))
