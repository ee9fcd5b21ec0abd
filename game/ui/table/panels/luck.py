"""The review's panel "Tiles or me?": what one side's deal was worth, and what came of it."""

from dataclasses import dataclass

from pygame import FRect

from game.engine.view import View
from game.judging.review.luck import ResultSplit, grade_of
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import UNLIMITED, draw_while_they_fit
from game.ui.table.panels.review import draw_headings
from game.ui.table.snapshot import Snapshot

_BOLD, _BODY, _NOTE = (
    TextStyle(17, RED_INK, "Bold"),
    TextStyle(16, INK),
    TextStyle(14, INK, "Italic"),
)


@dataclass(frozen=True, slots=True)
class LuckPanel:
    """The luck of the seat at the bottom. Its figures are None until they are worked out."""

    end: View
    chance: float | None
    split: ResultSplit | None
    failed: bool

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, rules, seat = snapshot.words, self.end.rules, snapshot.home
        room = draw_headings(canvas, snapshot, self.end)
        if self.chance is None:
            said = words("review.failed" if self.failed else "advice.thinking")
            draw_while_they_fit(canvas, [(said, _BODY)], room)
            return
        assert self.end.result is not None, "the hand isn't over"
        even = 1 / len(rules.sides)
        grade = grade_of(self.chance, even)
        heading = words(f"luck.{grade}", chance=f"{self.chance:.0%}")
        top = canvas.paragraph(heading, _BOLD, room.move_to(height=UNLIMITED)).bottom + 8
        bar = FRect(room.left, top, room.width, 12)
        canvas.box(bar, RULED, 6)
        canvas.box(bar.move_to(width=bar.width * self.chance), snapshot.colour(seat), 6)
        canvas.rule(bar.left + bar.width * even - 1, bar.top - 4, 2, INK, 20)
        line = FRect(room.left, bar.bottom + 10, room.width, canvas.line_height(_BODY) + 2)
        if self.split:
            for part in ("deal", "choices", "afterwards", "result"):
                points, style = getattr(self.split, part), _BOLD if part == "result" else _BODY
                canvas.label(words(f"luck.{part}"), style, line, "midleft")
                canvas.label(f"{points:+}" if points else "0", style, line, "midright")
                line = line.move(0, line.height)
        outcome = "won" if self.end.result.winner in rules.team_of(seat) else "lost"
        notes = [(words(f"luck.{grade}_{outcome}"), _BODY), (words("luck.note"), _NOTE)]
        rest = FRect(room.left, line.top + 6, room.width, room.bottom - line.top - 6)
        draw_while_they_fit(canvas, notes, rest)
