"""The review's side panel: a graph through the hand, and what to make of the move on show."""

from itertools import pairwise

from pygame import FRect, Vector2

from game.coach.advice import Weighed
from game.engine.view import View
from game.learn.review import Review
from game.text import narration
from game.text.moves import move
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas, Tooltip
from game.ui.paint.colours import GOLD, INK, PAPER, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.table.regions import Regions
from game.ui.table.snapshot import Snapshot
from game.ui.widgets.paper import draw_paper


def graph(regions: Regions) -> FRect:
    assert regions.panel is not None
    return FRect(regions.panel.left + 46, regions.panel.top + 98, regions.panel.width - 68, 84)


def second_try(words: Translator, weighed: Weighed) -> str:
    if weighed.is_worse:
        return words("review.still_worse", count=round(weighed.cost))
    return words("review.as_good" if weighed.cost else "review.found")


def draw_review(canvas: Canvas, rect: FRect, snapshot: Snapshot, end: View, review: Review) -> None:
    """`end` is how the hand finished."""
    words, room, seat = snapshot.words, rect.inflate(-24, -20), snapshot.home
    draw_paper(canvas, rect)
    headings = (words("review.hand", number=end.hand_number), words("review.of", seat=seat))
    for line, heading in enumerate(headings):
        at = (room.centerx, room.top + 15 + 36 * line)
        canvas.text(heading, TextStyle(18, INK, "Bold"), at, width=room.width - 88)
    _draw_graph(canvas, snapshot, end, review)

    at = (room.centerx, graph(snapshot.regions).bottom + 24)
    canvas.text(summary(words, review), TextStyle(16, INK, "Italic"), at, width=room.width)
    below = FRect(room.left, at[1] + 18, room.width, room.bottom - 88 - at[1] - 18)
    canvas.paragraph(_comment(snapshot, review), TextStyle(18, INK), below)


def summary(words: Translator, review: Review) -> str:
    if review.failed:
        return words("review.failed")
    if not review.done:
        return words("review.progress", done=len(review.judged), all=len(review.decisions))
    if not review.mistakes:
        return words("review.clean" if review.decisions else "review.no_choice")
    lost = round(sum(each.weighed.cost for each in review.mistakes))
    return words("review.mistakes", count=len(review.mistakes), points=lost)


def _comment(snapshot: Snapshot, review: Review) -> str:
    view, words = snapshot.view, snapshot.words
    if view.result:
        award = narration.award(words, view.rules, view.result)
        return f"{narration.verdict(words, view.result)}\n{award}"
    if (judged := review.at(len(view.position.turns))) is None:
        return words("review.how")
    played, best = (move(words, view.position, play) for play in (judged.played, judged.best))
    said = words("review.played", seat=view.seat, move=played)
    if judged.weighed.is_worse:
        kind, facts = judged.advice.why(against=judged.played)
        better = words("review.worse", move=best, cost=round(judged.weighed.cost))
        return f"{said}\n{better} {words(f'why.{kind}', **facts)}"
    verdict = "review.best" if judged.best == judged.played else "review.close"
    return f"{said}\n{words(verdict, move=best)}"


def _draw_graph(canvas: Canvas, snapshot: Snapshot, end: View, review: Review) -> None:
    """What the hand was worth after each choice, as far as the seat could tell; then the result."""
    assert end.result is not None
    area, turns = graph(snapshot.regions), len(end.position.turns)
    values = {each.step: each.weighed.points for each in review.judged}
    values[turns] = narration.lead(end.rules, end.result, snapshot.home)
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
    canvas.tooltips.append(
        Tooltip(area, snapshot.words("review.graph"), snapshot.words("review.graph_note"))
    )
