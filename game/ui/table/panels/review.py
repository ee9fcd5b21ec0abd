"""The review's side panel: a graph through the hand, and what to make of the move on show."""

from dataclasses import dataclass
from itertools import pairwise

from pygame import FRect, Vector2

from game.coach.reasons import Explanation
from game.engine.tiles import Rack
from game.engine.view import View
from game.judging.reason_text import clue, read_outcome
from game.judging.review import review_text
from game.judging.review.review import Judged, ReviewProgress
from game.judging.review.swings import swing_before, swing_text
from game.text import narration
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import GOLD, INK, PAPER, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.panels.paragraphs import Paragraph, draw_while_they_fit
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper

_HEADINGS, _BUTTONS = 76, 86  # the heights at the panel's top and foot
_BODY, _BOLD = TextStyle(16, INK), TextStyle(16, RED_INK, "Bold")
_NOTE = TextStyle(15, INK, "Italic")


def graph(regions: Regions) -> FRect:
    return FRect(regions.panel.left + 46, regions.panel.top + 102, regions.panel.width - 68, 84)


def progress_rect(regions: Regions) -> FRect:
    """Return the place of the progress bar, under the headings."""
    return FRect(regions.panel.left + 12, regions.panel.top + 80, regions.panel.width - 24, 6)


def draw_headings(canvas: Canvas, snapshot: Snapshot, end: View) -> FRect:
    """Draw the paper, with which hand and whose it is, and return the room that is left on it."""
    words, room = snapshot.words, snapshot.regions.panel.inflate(-24, -20)
    draw_paper(canvas, snapshot.regions.panel)
    headings = words("review.hand", number=end.hand_number), words("review.of", seat=snapshot.home)
    for line, heading in enumerate(headings):
        at = (room.centerx, room.top + 15 + 36 * line)
        canvas.text(heading, TextStyle(18, INK, "Bold"), at, width=room.width - 88)
    return FRect(room.left, room.top + _HEADINGS, room.width, room.height - _HEADINGS - _BUTTONS)


@dataclass(frozen=True, slots=True)
class ReviewPanel:
    """The review of the seat at the bottom: the choice on show, or else the hand's graph."""

    end: View  # how the hand finished
    progress: ReviewProgress
    told: Explanation | None = None  # about the choice on show
    read_rack: Rack = ()  # what the seat in its read really held
    told_failed: bool = False

    def draw(self, canvas: Canvas, snapshot: Snapshot) -> None:
        words, view, room = snapshot.words, snapshot.view, draw_headings(canvas, snapshot, self.end)
        step = len(view.position.turns)
        if judged := self.progress.at(step):
            paragraphs = self._of_a_choice(words, judged)
        else:
            _draw_graph(canvas, snapshot, self.end, self.progress)
            top = graph(snapshot.regions).bottom + 12
            room = FRect(room.left, top, room.width, room.bottom - top)
            said = narration.verdict(words, view.result) if view.result else words("review.how")
            paragraphs = [(review_text.summary(words, self.progress), _BOLD), (said, _BODY)]
        if swing := swing_before(step, snapshot.home, self.end, self.progress):
            paragraphs.append((swing_text(words, swing, snapshot.home, self.end), _NOTE))
        if view.result and not judged:
            paragraphs.append((narration.award(words, view.rules, view.result), _BODY))
        draw_while_they_fit(canvas, paragraphs, room)

    def _of_a_choice(self, words: Translator, judged: Judged) -> list[Paragraph]:
        cost, told = str(round(judged.weighed.cost)), self.told
        style = _BOLD if judged.weighed.is_worse else _BODY._replace(face="Bold")
        paragraphs = [
            (review_text.what_was_played(words, judged), _BODY),
            (review_text.comparison(words, judged, cost), style),
            (review_text.reason(words, told) if told else "", _BODY),
            (words("show.failed") if self.told_failed else "", _NOTE),
        ]
        if told and told.read:
            read = clue(words, told)
            paragraphs.append((f"{read} {read_outcome(words, told.read, self.read_rack)}", _NOTE))
        return paragraphs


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
    words = snapshot.words
    canvas.tooltips.append(Tooltip(area, words("review.graph"), words("review.graph_note")))
