"""The side panel that counts where each number is, and who has passed on it."""

from dataclasses import dataclass

from pygame import FRect

from game.coach import counting
from game.coach.advice import Chances
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper

_HEAD, _FOOT, _NUMBER_COLUMN = 78, 52, 30


@dataclass(frozen=True, slots=True)
class CountingBoard:
    """A row for each number, and a column for each place that its tiles could be."""

    chances: Chances | None = None  # the estimates, if they are wanted and ready

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        view, words, rect = snapshot.view, snapshot.words, snapshot.regions.panel
        draw_paper(canvas, rect)
        title = words("counting.title")
        canvas.text(
            title, TextStyle(18, INK, "Bold"), (rect.centerx, rect.top + 20), width=rect.width - 24
        )
        if not snapshot.dealt:
            return
        others = [seat for seat in view.rules.seats_from(snapshot.home) if seat != view.seat]
        kinds = ["played", "unseen"] if view.seat is None else list(counting.NumberCount._fields)
        width = (rect.width - _NUMBER_COLUMN - 6) / (len(kinds) + len(others))
        xs = [
            rect.left + _NUMBER_COLUMN + width * (n + 0.5) for n in range(len(kinds) + len(others))
        ]

        y = rect.top + 56
        for x, kind in zip(xs, kinds, strict=False):
            canvas.text(words(f"counting.{kind}"), TextStyle(13, INK), (x, y + 6), width=width - 6)
        for x, seat in zip(xs[len(kinds) :], others, strict=True):
            snapshot.players.draw_face(canvas, seat, (x, y), 18, snapshot.colour(seat))
            head = FRect(0, 0, width, 36).move_to(center=(x, y))
            canvas.tooltips.append(Tooltip(head, words.names[seat], words("counting.column")))

        passed = counting.passed_on(view.position)
        pitch = min(40, (rect.height - _HEAD - _FOOT) / len(view.rules.numbers))
        for number, count in enumerate(counting.counts(view)):
            y = rect.top + _HEAD + pitch * (number + 0.5)
            canvas.rule(rect.left + 8, y - pitch / 2, rect.width - 16, RULED)
            canvas.text(str(number), TextStyle(22, RED_INK, "Bold"), (rect.left + 19, y))
            for x, kind in zip(xs, kinds, strict=False):
                canvas.text(str(getattr(count, kind) or "–"), TextStyle(19, INK), (x, y))
            for x, seat in zip(xs[len(kinds) :], others, strict=True):
                if number in passed[seat]:
                    said, style = words("counting.passed"), TextStyle(15, RED_INK, "BoldItalic")
                    canvas.text(said, style, (x, y), width=width - 6)
                elif self.chances:
                    chance = _percent(self.chances[seat][number])
                    canvas.text(chance, TextStyle(15, INK), (x, y), width=width - 6)


def _percent(chance: float) -> str:
    """An estimate from samples, which mustn't read as a certainty."""
    return f"{min(max(chance, 0.01), 0.99):.0%}" if chance else "–"
