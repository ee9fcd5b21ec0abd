"""The graph of a whole game: the lead after each hand, and the lead to expect after each choice."""

from collections.abc import Sequence
from math import ceil

from pygame import FRect

from game.judging.review.game_review import GraphedChoice
from game.ui.paint.canvas import Canvas
from game.ui.paint.charts import AXIS_TEXT, Axes, round_up
from game.ui.paint.colours import GREEN_INK, INK, PAPER, RED_INK, RULED
from game.ui.paint.symbols import draw_tick
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

MARK_RADIUS = 15
_MOST_NUMBERED_HANDS = 20


def axes_for(area: FRect, leads: Sequence[float], graphed: Sequence[GraphedChoice]) -> Axes:
    values = [*leads, *(each.lead for each in graphed)]
    high, low = round_up(max(values), 25), -round_up(-min(values), 25)
    # Each side of zero keeps room for its label.
    return Axes(
        area, len(leads) - 1, min(low, -round_up(high / 3, 25)), max(high, round_up(-low / 3, 25))
    )


def draw_course(
    canvas: Canvas, axes: Axes, leads: Sequence[float], graphed: Sequence[GraphedChoice]
) -> None:
    area, hands = axes.area, len(leads) - 1
    for value in (axes.high, 0, axes.low):
        axes.draw_level(canvas, value, f"{value:+}" if value else "0")
    for hand in range(hands):
        canvas.rule(axes.at(hand + 1, 0).x, area.top, 1, RULED, area.height)
        if hand % ceil(hands / _MOST_NUMBERED_HANDS) == 0:
            canvas.text(str(hand + 1), AXIS_TEXT, (axes.at(hand + 0.5, 0).x, area.bottom + 28))
    course = sorted([*enumerate(leads), *((each.when, each.lead) for each in graphed)])
    axes.draw_line(canvas, course, INK, 2.5)
    for point in enumerate(leads):
        x, y = axes.at(*point)
        canvas.disc((x, y), 6, PAPER, INK)


def draw_mark(canvas: Canvas, at: XY, rank: int | None) -> None:
    """A costly move's rank on red or, with None, the best move's tick on green."""
    canvas.disc(at, MARK_RADIUS, RED_INK if rank else GREEN_INK, PAPER)
    if rank:
        canvas.text(str(rank), TextStyle(16, PAPER, "Bold"), (at[0], at[1] - 0.5))
    else:
        draw_tick(canvas, at, PAPER)


def spread(spots: Sequence[XY], area: FRect) -> list[XY]:
    """The same spots, each moved up or down if it would hide an earlier one."""
    placed: list[XY] = []
    apart = 2 * MARK_RADIUS
    for x, y in spots:
        way = apart if y < area.centery else -apart
        free = (
            (x, y + way * steps / 4)
            for steps in range(8 * len(spots))
            if all(abs(x - a) >= apart or abs(y + way * steps / 4 - b) >= apart for a, b in placed)
        )
        placed.append(next(free))
    return placed
