"""The pictures of a person's progress, on paper."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.engine.setup import Regular
from game.judging.progress.placing import Place
from game.judging.progress.report import Average
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.charts import AXIS_TEXT, Axes, round_up
from game.ui.paint.colours import BRASS, GOLD, INK, PAPER, RED_INK, RULED, Colour, mixed
from game.ui.players import draw_regular
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.theme import LINE

BAR_HEIGHT = 24
_LIKELY, _UNCERTAIN = mixed(PAPER, GOLD, 0.6), mixed(PAPER, RULED, 0.75)
_FACE, _OWN_FACE, _ON_A_STEP = 54, 68, 3


def draw_ladder(canvas: Canvas, rect: FRect, place: Place | None) -> None:
    """Draw the regulars as a staircase, with a band behind those whom the person may play like."""
    ladder = list(Regular)
    cells = dict(zip(ladder, row(rect, len(ladder), gap=0), strict=True))
    if place:
        canvas.box(cells[place.lowest].union(cells[place.highest]), _LIKELY, 14)
    rise = (rect.height - _OWN_FACE - LINE - 16) / ((len(ladder) - 1) // _ON_A_STEP)
    for step, (regular, cell) in enumerate(cells.items()):
        is_own = place is not None and regular is place.regular
        side, foot = (
            _OWN_FACE if is_own else _FACE,
            cell.bottom - LINE - 8 - step // _ON_A_STEP * rise,
        )
        face = FRect(0, 0, side, side).move_to(midbottom=(cell.centerx, foot))
        canvas.fill(FRect(cell.left, foot + LINE + 4, cell.width + 1, 3), BRASS)
        if is_own:
            canvas.disc(face.center, side / 2 + 4, RED_INK)
        draw_regular(canvas, regular, face)
        style = AXIS_TEXT._replace(face="Bold") if is_own else AXIS_TEXT
        if is_own or not canvas.large_text:  # twelve large names don't fit
            canvas.text(name_of(regular), style, (cell.centerx, foot + 4 + LINE / 2))


def draw_points_lost(
    canvas: Canvas, rect: FRect, words: Translator, stretches: Sequence[Average]
) -> None:
    """Draw a dot for each stretch of hands, on a bar as long as its uncertainty."""
    plot, foot = column(inset(rect, 0, 4), [FILL, LINE], gap=6)
    top = round_up(max(each.mean + each.margin for each in stretches), 10)
    axes = Axes(row(plot, [64, FILL], gap=0)[1], len(stretches), 0, top)
    for value in (top, top // 2, 0):
        axes.draw_level(canvas, value, str(value))
    for number, each in enumerate(stretches):
        x, high = axes.at(number + 0.5, each.mean + each.margin)
        _, low = axes.at(number, max(0, each.mean - each.margin))
        canvas.box(FRect(x - 10, high, 20, low - high), _UNCERTAIN, 6)
    hands = words("progress.over_hands", count=sum(each.hands for each in stretches))
    canvas.label(hands, AXIS_TEXT, foot, "center")
    dots = [(number + 0.5, each.mean) for number, each in enumerate(stretches)]
    axes.draw_line(canvas, dots, INK, 3)
    for dot in dots:
        x, y = axes.at(*dot)
        canvas.disc((x, y), 9, RED_INK if dot is dots[-1] else INK)


def draw_bar(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    if rect.width:
        canvas.box(centred(rect, height=BAR_HEIGHT), colour, 5)
