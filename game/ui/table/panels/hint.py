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
from game.ui.table.free_space import clearest_place
from game.ui.table.layers.zones import sign_rects
from game.ui.table.panels.paragraphs import Paragraph, draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import inset
from game.ui.widgets.paper import draw_paper

_OTHERS_A_PAGE = 4
_HEADING, _BODY = TextStyle(16, RED_INK, "Bold"), TextStyle(15, INK)
_FOOTNOTE = TextStyle(13, INK, "Italic")
_MARGIN, _WIDEST = 10, 440


@dataclass(frozen=True, slots=True)
class HintCard:
    """A hint. Page 0 has the best move and a reason, and the later pages have the other moves."""

    advice: Advice
    page: int = 0

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words = snapshot.words
        paragraphs = self._other_moves(words) if self.page else self._best_move(words)
        card = _place_for(canvas, snapshot, paragraphs)
        draw_paper(canvas, card)
        draw_paragraphs(canvas, paragraphs, inset(card, _MARGIN, 1))

    def _best_move(self, words: Translator) -> list[Paragraph]:
        advice = self.advice
        kind, facts = advice.why()
        best = move(words, advice.view.position, advice.best)
        return [
            (words("advice.close" if advice.is_close else "advice.play", move=best), _HEADING),
            (words(f"why.{kind}", **facts), _BODY),
            (words("advice.again") if pages(advice) > 1 else "", _FOOTNOTE),
        ]

    def _other_moves(self, words: Translator) -> list[Paragraph]:
        paragraphs, first = (
            [(words("advice.others"), _HEADING)],
            1 + _OTHERS_A_PAGE * (self.page - 1),
        )
        for other in self.advice.moves[first : first + _OTHERS_A_PAGE]:
            said = words.sentence(move(words, self.advice.view.position, other.play))
            cost = words(
                "advice.costs" if other.is_worse else "advice.even", count=round(other.cost)
            )
            paragraphs.append((f"{said}: {cost}", _BODY))
        return paragraphs


def pages(advice: Advice) -> int:
    return 1 + math.ceil((len(advice.moves) - 1) / _OTHERS_A_PAGE)


def _place_for(canvas: Canvas, snapshot: Snapshot, paragraphs: list[Paragraph]) -> FRect:
    """Beside the rack if the words fit there, and otherwise where the felt is clearest."""
    card, felt = snapshot.regions.card, inset(snapshot.regions.felt, 14)
    last_tile = max((pose.rect.right for pose in snapshot.rack_homes.values()), default=card.left)
    wide = card.union(card.move_to(left=max(last_tile + 16, card.right - _WIDEST), width=1))
    for rect in (card, wide):
        if height_of(canvas, paragraphs, rect.width - 2 * _MARGIN) <= rect.height - 2:
            return rect
    height = height_of(canvas, paragraphs, _WIDEST - 2 * _MARGIN) + 14
    obstacles = (snapshot.end_rects, snapshot.tile_rects, sign_rects(canvas, snapshot))
    return clearest_place((_WIDEST, height), felt, felt.bottomright, *obstacles)
