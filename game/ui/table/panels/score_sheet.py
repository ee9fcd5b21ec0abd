"""The side panel that has the score of every hand."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.view import View
from game.text import narration
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.layers.score_pad import points_of, written_hands
from game.ui.table.marks import PIN_RADIUS
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.paper import draw_paper

_TITLE, _FACES, _LINE, _FOOT, _MARGIN = 34, 38, 26, 46, 30
_ENTRY, _NUMBERING = TextStyle(16, INK, "Italic"), TextStyle(13, RED_INK)
_HANDS_A_SCROLL = 4


@dataclass(frozen=True, slots=True)
class ScoreSheet:
    """The hands under each side's faces, but for the latest `hidden`, which are scrolled off."""

    hidden: int = 0

    def scrolled(self, way: int, paper: FRect, view: View) -> "ScoreSheet":
        most = max(0, len(view.results) - _hands_on(paper))
        return ScoreSheet(min(max(self.hidden - way * _HANDS_A_SCROLL, 0), most))

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        paper, words, rules = snapshot.regions.panel, snapshot.words, snapshot.view.rules
        draw_paper(canvas, paper)
        title, faces, body = column(inset(paper, 8, 2), [_TITLE, _FACES, FILL], gap=0)
        canvas.label(words("pad.title"), TextStyle(18, INK, "Bold"), title, "center")
        widths = [_MARGIN, *[FILL] * len(rules.sides)]
        for side, cell in zip(rules.sides, row(faces, widths, gap=0)[1:], strict=True):
            for place, seat in enumerate(side):
                x = cell.centerx + (2 * place + 1 - len(side)) * (PIN_RADIUS + 1)
                snapshot.players.draw_face(
                    canvas, seat, (x, cell.centery), PIN_RADIUS, snapshot.colour(seat)
                )

        hands, line = written_hands(snapshot), body.move_to(height=_LINE)
        last = max(len(hands) - self.hidden, 0)
        first = max(last - _hands_on(paper), 0)
        rows = [
            (str(n + 1), narration.pad_entries(rules, hands[n]), _ENTRY) for n in range(first, last)
        ]
        rows.append(("", [*map(str, points_of(rules, hands))], TextStyle(20, INK, "Bold")))
        for label, entries, style in rows:
            canvas.rule(line.left, line.top, line.width, RULED if label else INK)
            number, *cells = row(line, widths, gap=0)
            canvas.label(label, _NUMBERING, number, "center")
            for entry, cell in zip(entries, cells, strict=True):
                canvas.label(entry or "–", style, cell, "center")
            line = line.move(0, _LINE)


def _hands_on(paper: FRect) -> int:
    return int((paper.height - _TITLE - _FACES - _FOOT) // _LINE) - 1
