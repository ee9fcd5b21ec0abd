"""The slip of paper that gives a hint."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.coach.advice import OpenerAdvice
from game.coach.reasons import Explanation
from game.judging.reason_text import clue, figures, lit_tiles, why
from game.text.moves import move
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import Paragraph, draw_paragraphs, height_of
from game.ui.table.snapshot import Snapshot
from game.ui.table.state import Arrow
from game.ui.widgets.boxes import inset
from game.ui.widgets.paper import draw_paper

_OTHERS_A_PAGE = 4
_HEADING, _BODY = TextStyle(16, RED_INK, "Bold"), TextStyle(14, INK)
_FOOTNOTE = TextStyle(13, INK, "Italic")
_MARGIN, _WIDEST = 10, 440

_Slip = tuple[FRect, list[Paragraph]]


@dataclass(frozen=True, slots=True)
class HintCard:
    """The card with a hint.

    Page 0 has the best move and a reason, and later pages have its figures and the rest.
    """

    advice: Explanation | OpenerAdvice
    page: int = 0

    @property
    def arrows(self) -> tuple[Arrow, ...]:
        return (Arrow(self.advice.best),) if isinstance(self.advice, Explanation) else ()

    @property
    def rings(self) -> tuple[str, ...]:
        """The play behind the read, if the hint has one."""
        told = self.advice
        if isinstance(told, OpenerAdvice):
            return ()
        return lit_tiles(told.advice.view.position, [told.read])

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        for slip, paragraphs in self.slips(canvas, snapshot):
            draw_paper(canvas, slip)
            draw_paragraphs(canvas, paragraphs, inset(slip, _MARGIN, 1))

    def slips(self, canvas: Canvas, snapshot: Snapshot) -> list[_Slip]:
        words, advice = snapshot.words, self.advice
        if isinstance(advice, OpenerAdvice):
            paragraphs = _best_opener(words, advice, snapshot.view.seat)
        elif self.page:
            paragraphs = _other_moves(words, advice, self.page)
        else:
            paragraphs = _best_move(words, advice)
        return _set_out(canvas, snapshot, paragraphs)


def hint_takes_the_pad(canvas: Canvas, snapshot: Snapshot) -> bool:
    """Return whether a hint is on show that begins in the score pad's place."""
    card, caption = snapshot.state.card, snapshot.state.caption
    return isinstance(card, HintCard) and not caption and len(card.slips(canvas, snapshot)) > 1


def pages(told: Explanation | OpenerAdvice) -> int:
    others = len(told.advice.moves) - 1 if isinstance(told, Explanation) else 0
    return 1 + math.ceil(others / _OTHERS_A_PAGE)


def _best_opener(words: Translator, advice: OpenerAdvice, viewer: int | None) -> list[Paragraph]:
    key = "advice.open_yourself" if advice.opener == viewer else "advice.let_open"
    lead = words(f"advice.opener_{advice.grade}", count=round(advice.lead))
    return [(words(key, seat=advice.opener), _HEADING), (lead, _BODY)]


def _best_move(words: Translator, told: Explanation) -> list[Paragraph]:
    position, more = told.advice.view.position, words("advice.again") if pages(told) > 1 else ""
    best = move(words, position, told.best)
    return [
        (words(f"advice.over_{told.advice.runner_up}", move=best), _HEADING),
        (why(words, told), _BODY),
        (clue(words, told) or more, _FOOTNOTE),
    ]


def _other_moves(words: Translator, told: Explanation, page: int) -> list[Paragraph]:
    advice = told.advice
    paragraphs, first = [(words("advice.others"), _HEADING)], 1 + _OTHERS_A_PAGE * (page - 1)
    for other in advice.moves[first : first + _OTHERS_A_PAGE]:
        said = words.sentence(move(words, advice.view.position, other.play))
        cost = words(f"advice.{other.grade}", count=round(other.cost))
        paragraphs.append((f"{said}: {cost}", _BODY))
    return [*paragraphs, (figures(words, told) if page == 1 else "", _FOOTNOTE)]


def _set_out(canvas: Canvas, snapshot: Snapshot, paragraphs: list[Paragraph]) -> list[_Slip]:
    """Put a hint beside the rack, or on both sides of it, and only failing that over the felt."""
    card, pad = snapshot.regions.card, snapshot.regions.pad
    tiles = [pose.rect for pose in snapshot.rack_homes.values()] or [snapshot.regions.rack]
    right = card.union(card.move_to(left=max(tiles[-1].right + 16, card.right - _WIDEST), width=1))
    left = pad.union(pad.move_to(width=min(tiles[0].left - 16 - pad.left, _WIDEST)))
    ways = [[(card, paragraphs)], [(right, paragraphs)]]
    ways += [
        [(left, paragraphs[:n]), (right, paragraphs[n:])] for n in range(len(paragraphs) - 1, 0, -1)
    ]
    for slips in ways:
        if all(height_of(canvas, said, s.width - 2 * _MARGIN) <= s.height - 2 for s, said in slips):
            return slips
    height = height_of(canvas, paragraphs, _WIDEST - 2 * _MARGIN) + 14
    corner = inset(snapshot.regions.felt, 14).bottomright
    return [(FRect(0, 0, _WIDEST, height).move_to(bottomright=corner), paragraphs)]
