"""The side panel that shows the unseen tiles of each number, and who has passed on it."""

from dataclasses import dataclass

from pygame import FRect

from game.coach import counting
from game.coach.advice import Chances
from game.engine.tiles import Tile
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import INK, RED_INK, RULED, WHITE
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.paper import draw_paper

_TITLE, _HEAD, _FOOT = 32, 50, 42
_NUMBER_WIDTH, _HALF_WIDTH, _WIDEST_HALF = 22, 14, 21
_SMALL = TextStyle(13, INK)


@dataclass(frozen=True, slots=True)
class CountingBoard:
    """A panel that counts the unseen tiles, with a row for each number.

    A row has the other half of each of its unseen tiles, and then a cell for each other seat.
    """

    chances: Chances | None = None  # the estimates, if they are wanted and ready

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        view, words, paper = snapshot.view, snapshot.words, snapshot.regions.panel
        draw_paper(canvas, paper)
        title, head, body, _ = column(inset(paper, 4), [_TITLE, _HEAD, FILL, _FOOT], gap=0)
        canvas.label(words("counting.title"), TextStyle(17, INK, "Bold"), title, "center")
        if not snapshot.dealt:
            return
        others = [seat for seat in view.rules.seats_from(snapshot.home) if seat != view.seat]
        widths = [_NUMBER_WIDTH + _HALF_WIDTH * len(view.rules.numbers), *[FILL] * len(others)]
        heading, *faces = row(head, widths, gap=0)
        canvas.paragraph(words("counting.unseen"), _SMALL, inset(heading, 4, 0), "midleft")
        for seat, cell in zip(others, faces, strict=True):
            radius = min(18, cell.width / 2 - 1)
            snapshot.players.draw_face(canvas, seat, cell.center, radius, snapshot.colour(seat))
            canvas.tooltips.append(Tooltip(cell, words.names[seat], words("counting.column")))

        passed, unseen = counting.passed_on(view.position), counting.unseen(view)
        for number, line in enumerate(column(body, len(view.rules.numbers), gap=0)):
            canvas.rule(line.left + 2, line.top, line.width - 4, RULED)
            halves, *cells = row(line, widths, gap=0)
            _draw_unseen(canvas, snapshot, halves, number, [t for t in unseen if number in t])
            for seat, cell in zip(others, cells, strict=True):
                if number in passed[seat]:
                    style = TextStyle(14, RED_INK, "BoldItalic")
                    canvas.text(words("counting.passed"), style, cell.center)
                elif self.chances:
                    canvas.text(_percent(self.chances[seat][number]), _SMALL, cell.center)


def _draw_unseen(
    canvas: Canvas, snapshot: Snapshot, rect: FRect, number: int, tiles: list[Tile]
) -> None:
    at = (rect.left + _NUMBER_WIDTH / 2 - 1, rect.centery)
    canvas.text(str(number), TextStyle(22, RED_INK, "Bold"), at)
    halves = sorted(tile.other(number) for tile in tiles)
    pitch = min(_WIDEST_HALF, (rect.width - _NUMBER_WIDTH) / max(len(halves), 1))
    for place, other in enumerate(halves):
        half = FRect(rect.left + _NUMBER_WIDTH + pitch * place, 0, pitch * 0.9, 26)
        half.centery = rect.centery + 1
        canvas.box(half, WHITE if other != number else RULED, 3)
        canvas.text(str(other), TextStyle(14, INK, "Bold"), (half.centerx, half.centery - 1))
    words, count = snapshot.words, counting.counts(snapshot.view)[number]
    listed = ", ".join(f"{number}-{other}" for other in halves) or "–"
    meaning = words("counting.row", laid=count.played, yours=count.yours, tiles=listed)
    canvas.tooltips.append(Tooltip(rect, words("counting.number", number=number), meaning))


def _percent(chance: float) -> str:
    """Write a chance as a percentage from 1 to 99, or as a dash if it is nil.

    It is an estimate from samples, and mustn't read as a certainty.
    """
    return f"{min(max(chance, 0.01), 0.99):.0%}" if chance else "–"
