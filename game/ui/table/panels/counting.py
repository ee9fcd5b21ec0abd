"""The counting board, a side panel."""

from collections.abc import Sequence

from pygame import FRect

from game.coach import counting
from game.engine.view import View
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper


class CountingBoard:
    FOOT = 52  # left clear for its button
    _HEAD, _NUMBER = 78, 30

    def __init__(self) -> None:
        # By seat and number, with the view that they were worked out from.
        self.chances: tuple[View, Sequence[Sequence[float]]] | None = None

    def __call__(self, canvas: Canvas, rect: FRect, snapshot: Snapshot) -> None:
        view, words = snapshot.view, snapshot.words
        draw_paper(canvas, rect)
        title = words("counting.title")
        canvas.text(
            title, TextStyle(18, INK, "Bold"), (rect.centerx, rect.top + 20), width=rect.width - 24
        )
        if not snapshot.dealt:
            return
        others = [seat for seat in view.rules.seats_from(snapshot.home) if seat != view.seat]
        kinds = ["played", "unseen"] if view.seat is None else list(counting.Count._fields)
        width = (rect.width - self._NUMBER - 6) / (len(kinds) + len(others))
        xs = [rect.left + self._NUMBER + width * (n + 0.5) for n in range(len(kinds) + len(others))]

        y = rect.top + 56
        for x, kind in zip(xs, kinds, strict=False):
            canvas.text(words(f"counting.{kind}"), TextStyle(13, INK), (x, y + 6), width=width - 6)
        for x, seat in zip(xs[len(kinds) :], others, strict=True):
            snapshot.players.draw_face(canvas, seat, (x, y), 18, snapshot.colour(seat))
            head = FRect(0, 0, width, 36).move_to(center=(x, y))
            canvas.tooltips.append(Tooltip(head, words.names[seat], words("counting.column")))

        passed = counting.passed_on(view.position)
        pitch = min(40, (rect.height - self._HEAD - self.FOOT) / len(view.rules.numbers))
        for number, count in enumerate(counting.counts(view)):
            y = rect.top + self._HEAD + pitch * (number + 0.5)
            canvas.rule(rect.left + 8, y - pitch / 2, rect.width - 16, RULED)
            canvas.text(str(number), TextStyle(22, RED_INK, "Bold"), (rect.left + 19, y))
            for x, kind in zip(xs, kinds, strict=False):
                canvas.text(str(getattr(count, kind) or "–"), TextStyle(19, INK), (x, y))
            for x, seat in zip(xs[len(kinds) :], others, strict=True):
                if number in passed[seat]:
                    said, style = words("counting.passed"), TextStyle(15, RED_INK, "BoldItalic")
                    canvas.text(said, style, (x, y), width=width - 6)
                elif self.chances and self.chances[0] == view:
                    chance = _percent(self.chances[1][seat][number])
                    canvas.text(chance, TextStyle(15, INK), (x, y), width=width - 6)


def _percent(chance: float) -> str:
    """An estimate from samples, which mustn't read as a certainty."""
    return f"{min(max(chance, 0.01), 0.99):.0%}" if chance else "–"
