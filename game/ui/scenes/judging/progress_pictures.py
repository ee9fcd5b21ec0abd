"""The pictures of a person's progress, on paper."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.engine.setup import Regular
from game.judging.progress.placing import Place
from game.judging.progress.report import Average, Results
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.charts import AXIS_TEXT, Axes, round_up
from game.ui.paint.colours import GOLD, GREEN_INK, INK, PAPER, RED_INK, RULED, Colour, mixed
from game.ui.players import draw_regular
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.theme import LINE, PAPER_BODY, PAPER_LABEL, PAPER_NOTE

BAR_HEIGHT = 24
_LIKELY, _UNCERTAIN = mixed(PAPER, GOLD, 0.6), mixed(PAPER, RULED, 0.75)
_FACE, _OWN_FACE, _FIGURE_WIDTH = 56, 84, 72
_TRANCAS = {"won": GREEN_INK, "tied": RULED, "lost": RED_INK}


def draw_ladder(canvas: Canvas, rect: FRect, words: Translator, place: Place) -> None:
    """The regulars as a staircase, with a band behind those whom the person may play like."""
    ladder = list(Regular)
    cells = dict(zip(ladder, row(rect, len(ladder), gap=0), strict=True))
    canvas.box(cells[place.lowest].union(cells[place.highest]), _LIKELY, 14)
    rise = (rect.height - _OWN_FACE - LINE - 16) / (len(ladder) - 1)
    for step, (regular, cell) in enumerate(cells.items()):
        is_own = regular is place.regular
        side, foot = _OWN_FACE if is_own else _FACE, cell.bottom - LINE - 8 - step * rise
        face = FRect(0, 0, side, side).move_to(midbottom=(cell.centerx, foot))
        if is_own:
            canvas.disc(face.center, side / 2 + 4, RED_INK)
        draw_regular(canvas, regular, face)
        style = AXIS_TEXT._replace(face="Bold") if is_own else AXIS_TEXT
        canvas.text(name_of(regular), style, (cell.centerx, foot + 4 + LINE / 2))
    canvas.label(words("progress.weaker"), PAPER_NOTE, inset(rect, 12, 8), "topleft")
    canvas.label(words("progress.stronger"), PAPER_NOTE, inset(rect, 12, 8), "bottomright")


def draw_points_lost(
    canvas: Canvas, rect: FRect, words: Translator, stretches: Sequence[Average]
) -> None:
    """A dot for each stretch of hands, on a bar as long as its uncertainty."""
    plot, foot = column(inset(rect, 0, 4), [FILL, LINE], gap=6)
    top = round_up(max(each.mean + each.margin for each in stretches), 10)
    axes = Axes(row(plot, [64, FILL], gap=0)[1], len(stretches), 0, top)
    for value in (top, top // 2, 0):
        axes.draw_level(canvas, value, str(value))
    ends = accumulate(each.hands for each in stretches)
    for number, (each, last) in enumerate(zip(stretches, ends, strict=True)):
        x, high = axes.at(number + 0.5, each.mean + each.margin)
        _, low = axes.at(number, max(0, each.mean - each.margin))
        canvas.box(FRect(x - 16, high, 32, low - high), _UNCERTAIN, 8)
        canvas.text(f"{last - each.hands + 1}–{last}", AXIS_TEXT, (x, foot.centery))
    canvas.label(words("progress.hands"), AXIS_TEXT, foot)
    dots = [(number + 0.5, each.mean) for number, each in enumerate(stretches)]
    axes.draw_line(canvas, dots, INK, 3)
    for dot in dots:
        x, y = axes.at(*dot)
        canvas.disc((x, y), 9, RED_INK if dot is dots[-1] else INK)


def draw_results(canvas: Canvas, rect: FRect, words: Translator, results: Results) -> None:
    """Three bars from a line at zero. The last has its uncertainty behind it."""
    own, margin, _ = results.without_luck
    scored, dealt = round(results.scored), round(results.scored) - round(own)  # so that they add up
    bars = {"scored": scored, "dealt": dealt, "without_luck": round(own)}
    reach = max(abs(own) + margin, *map(abs, bars.values()), 1)
    for (key, value), line in zip(bars.items(), column(rect, len(bars), gap=0), strict=True):
        label, plot, figure = row(line, [340, FILL, _FIGURE_WIDTH])
        is_last, unit = key == "without_luck", plot.width / 2 / reach
        style = PAPER_LABEL if is_last else PAPER_BODY
        canvas.label(words(f"progress.{key}"), style, label)
        canvas.label(f"{value:+}" if value else "0", style, figure, "midright")
        if is_last:
            doubt = centred(plot, max(1, 2 * margin * unit), BAR_HEIGHT + 20)
            canvas.box(doubt.move(own * unit, 0), _UNCERTAIN, 8)
        left, colour = plot.centerx + min(0, value) * unit, GREEN_INK if value > 0 else RED_INK
        draw_bar(canvas, plot.move_to(left=left, width=abs(value) * unit), colour)
        canvas.rule(plot.centerx - 1, line.top, 2, INK, line.height)


def draw_trancas(canvas: Canvas, rect: FRect, words: Translator, trancas: Counter[str]) -> None:
    """A bar for each way that a tranca can end."""
    most = max(trancas.values())
    for (key, colour), line in zip(_TRANCAS.items(), column(rect, 3, gap=0), strict=True):
        label, plot, figure = row(line, [200, FILL, _FIGURE_WIDTH])
        canvas.label(words(f"progress.tranca_{key}"), PAPER_LABEL, label)
        draw_bar(canvas, plot.move_to(width=plot.width * trancas[key] / most), colour)
        canvas.label(str(trancas[key]), PAPER_LABEL, figure, "midright")


def draw_bar(canvas: Canvas, rect: FRect, colour: Colour) -> None:
    if rect.width:
        canvas.box(centred(rect, height=BAR_HEIGHT), colour, 5)
