"""The review's side panel: a graph through the hand, and what to make of the move on show."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.engine.view import View
from game.judging.review import review_text
from game.judging.review.review import Judged, ReviewProgress
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import GOLD, INK, PAPER, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper


def graph(regions: Regions) -> FRect:
    return FRect(regions.panel.left + 46, regions.panel.top + 98, regions.panel.width - 68, 84)


def shows_graph(regions: Regions, on_show: Judged | None) -> bool:
    """Return whether the graph is shown. In large text, the verdict on a choice needs its room."""
    return not (regions.large and on_show)


def progress_rect(regions: Regions) -> FRect:
    """Return the place of the progress bar, between the headings and the graph."""
    return FRect(regions.panel.left + 12, regions.panel.top + 81, regions.panel.width - 24, 10)


@dataclass(frozen=True, slots=True)
class ReviewPanel:
    """The review of the choices made by the seat at the bottom."""

    end: View  # how the hand finished
    progress: ReviewProgress

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, room = snapshot.words, snapshot.regions.panel.inflate(-24, -20)
        draw_paper(canvas, snapshot.regions.panel)
        hand, whose = (
            words("review.hand", number=self.end.hand_number),
            words("review.of", seat=snapshot.home),
        )
        for line, heading in enumerate((hand, whose)):
            at = (room.centerx, room.top + 15 + 36 * line)
            canvas.text(heading, TextStyle(18, INK, "Bold"), at, width=room.width - 88)
        judged = self.progress.at(len(snapshot.view.position.turns))
        top = progress_rect(snapshot.regions).bottom
        if shows_graph(snapshot.regions, judged):
            _draw_graph(canvas, snapshot, self.end, self.progress)
            top = graph(snapshot.regions).bottom + 8
            summary = review_text.summary(words, self.progress)
            place = FRect(room.left, top, room.width, 30)
            top = canvas.label(summary, TextStyle(15, INK, "Italic"), place, "center").bottom + 4
        below = FRect(room.left, top, room.width, room.bottom - 84 - top)
        canvas.paragraph("\n".join(self._comment(words, snapshot.view)), TextStyle(17, INK), below)

    def _comment(self, words: Translator, view: View) -> list[str]:
        if result := view.result:
            return [narration.verdict(words, result), narration.award(words, view.rules, result)]
        if judged := self.progress.at(len(view.position.turns)):
            cost = str(round(judged.weighed.cost))
            return [
                review_text.what_was_played(words, judged),
                review_text.verdict(words, judged, cost),
            ]
        return [words("review.how")]


def _draw_graph(canvas: Canvas, snapshot: Snapshot, end: View, review: ReviewProgress) -> None:
    """Plot what the hand was worth after each choice, and then its result.

    The worth is as far as the seat could tell at the time.
    """
    assert end.result is not None
    area, turns = graph(snapshot.regions), len(end.position.turns)
    values = {each.step: each.weighed.points for each in review.judged}
    values[turns] = narration.net_points(end.rules, end.result, snapshot.home)
    reach = 10 * (int(max(20, *map(abs, values.values())) - 0.01) // 10 + 1)

    def point(step: int, value: float) -> Vector2:
        return Vector2(
            area.left + area.width * step / turns, area.centery - area.height / 2 * value / reach
        )

    now = point(len(snapshot.view.position.turns), reach)
    canvas.box(FRect(now.x - 3, area.top - 6, 6, area.height + 12), GOLD, 3)
    for value in (reach, 0, -reach):
        y = point(0, value).y
        canvas.rule(area.left, y, area.width, RULED, 1 if value else 2)
        canvas.text(
            f"{value:+}" if value else "0", TextStyle(13, INK), (area.left - 10, y), "midright", 34
        )
    spots = {step: point(step, value) for step, value in values.items()}
    if review.done:
        for start, stop in pairwise(spots.values()):
            canvas.line(start, stop, INK, 2)
    mistakes = {each.step for each in review.mistakes}
    for step, (x, y) in spots.items():
        if step in mistakes:
            canvas.disc((x, y), 9, RED_INK)
            canvas.text("?", TextStyle(13, PAPER, "Bold"), (x, y - 0.5))
        else:
            canvas.disc((x, y), 5, PAPER if step == turns else INK, INK)
    if not review.at(len(snapshot.view.position.turns)):  # or it would hide the move on show
        words = snapshot.words
        canvas.tooltips.append(Tooltip(area, words("review.graph"), words("review.graph_note")))
