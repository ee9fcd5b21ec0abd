"""The last sheet of a record: a person's totals at one game, and how their play has changed."""

from collections.abc import Iterator

from pygame import FRect

from game.club.challenges import Record
from game.engine.setup import HUMAN, Level
from game.judging.progress.report import ProgressReport
from game.people.totals import Totals
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import RULED
from game.ui.scenes.club.wording import NOTHING, games_won
from game.ui.scenes.record import pictures
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LINE, PAPER_BODY, PAPER_HEADING, PAPER_LABEL, PAPER_NOTE

_TOTALS_WIDTH, _LINE_HEIGHT, _LATEST_GAMES = 400, 40, 4


def add_figures(
    controls: Controls, sheet: FRect, words: Translator, totals: Totals, report: ProgressReport
) -> None:
    left, right = row(inset(sheet, 24, 12), [_TOTALS_WIDTH, FILL], gap=30)
    lines = list(_lines(words, totals, report))
    for (label, figure), line in zip(
        lines, column(left, [_LINE_HEIGHT] * len(lines), 0), strict=True
    ):
        controls.label(label, PAPER_BODY, line)
        controls.label(figure, PAPER_LABEL, line, "midright")
        controls.picture(Canvas.rule, line.left, line.bottom, line.width, RULED)
    headline, graph, luck = column(right, [4 * LINE, FILL, 3 * LINE])
    if stretches := report.points_lost:
        lately = words("progress.loses", count=round(stretches[-1].mean))
        controls.paragraph(
            f"{lately} {words(f'progress.{report.trend}')}", PAPER_HEADING, headline, "center"
        )
        controls.picture(pictures.draw_points_lost, graph, words, stretches)
    else:
        controls.paragraph(words("progress.too_few"), PAPER_NOTE, right, "center")
    if report.results:
        own, margin, _ = report.results.without_luck
        verdict = "even" if abs(own) <= margin else "ahead" if own > 0 else "behind"
        controls.paragraph(
            words(f"progress.{verdict}", count=abs(round(own))), PAPER_BODY, luck, "center"
        )


def _lines(words: Translator, totals: Totals, report: ProgressReport) -> Iterator[tuple[str, str]]:
    """Yield each figure with its label. Those that are rare are left out until there is one."""
    if latest := report.accuracies[-_LATEST_GAMES:]:
        yield words("record.accuracy"), " › ".join(str(game.accuracy.score) for game in latest)
    yield words("stats.games"), games_won(words, Record(totals.games_won, totals.games))
    yield words("stats.hands"), games_won(words, Record(totals.hands_won, totals.hands))
    yield words("stats.capicuas"), str(totals.capicuas or NOTHING)
    yield words("stats.pollonas_given"), str(totals.pollonas_given or NOTHING)
    yield words("stats.pollonas_taken"), str(totals.pollonas_taken or NOTHING)
    rare = {
        words("stats.trancas"): Record(report.trancas["won"], report.trancas.total()),
        words("stats.assisted"): Record(totals.assisted_won, totals.assisted),
        words("stats.against_people"): Record(totals.beat[HUMAN], totals.met[HUMAN]),
    }
    for level in Level:
        label = words("stats.against", level=words(f"player.{level}"))
        rare[label] = Record(totals.beat[level], totals.met[level])
    yield from ((label, games_won(words, each)) for label, each in rare.items() if each.played)
