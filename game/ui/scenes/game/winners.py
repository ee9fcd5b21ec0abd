"""The picture at the end of a game: its winners behind the table, and the final score."""

from collections.abc import Sequence

from pygame import FRect

from game.engine.view import View
from game.ui.paint import portraits
from game.ui.paint.art import draw_art
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RULED
from game.ui.paint.portraits import Expression, Gaze
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.table.panels.paragraphs import draw_paragraphs, height_of
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.paper import draw_paper

_MAHOGANY, _LIT_EDGE = (110, 58, 31), (168, 104, 58)
_NAME, _POINTS, _NOTE = TextStyle(18, INK, "Bold"), TextStyle(34, INK, "Bold"), TextStyle(16, INK)
_LOSING_POINTS = TextStyle(26, INK)
_PAPER_WIDTH, _SCORE_LINE, _TALLEST = 360, 58, 380


def draw_winners(
    canvas: Canvas, room: FRect, players: Players, view: View, notes: Sequence[str]
) -> None:
    """Draw the winners with the cup, beside a paper with each side's points and any `notes`."""
    assert view.game_result is not None, "the game isn't over"
    stage, paper = row(room, [FILL, _PAPER_WIDTH + 110 * canvas.large_text], gap=20)
    _draw_figures(canvas, stage, players, view.rules.sides[view.game_result.side])
    _draw_score(canvas, paper, players, view, notes)


def _draw_figures(canvas: Canvas, stage: FRect, players: Players, seats: Sequence[int]) -> None:
    above, table = column(
        centred(stage, height=min(stage.height, _TALLEST + 30)), [FILL, 30], gap=0
    )
    height = min(above.height, stage.width * 0.66)
    places = (-0.25, 0.25) if len(seats) > 1 else (-0.14,)
    for seat, place in zip(seats, places, strict=True):
        gaze, pixels = Gaze.RIGHT if place < 0 else Gaze.LEFT, round(height * canvas.scale)
        figure = portraits.figure(
            players.face_at(seat), pixels, Expression.LAUGHING, players.colour(seat), gaze
        )
        canvas.picture(figure, (above.centerx + place * above.width, above.bottom - height / 2 + 1))
    canvas.box(table, _MAHOGANY, 8, _LIT_EDGE, 2)
    cup = FRect(0, 0, *[height * (0.5 if len(seats) > 1 else 0.66)] * 2)
    x = above.centerx + (0 if len(seats) > 1 else 0.27 * above.width)
    draw_art(canvas, "trophy", cup.move_to(midbottom=(x, table.top + cup.height * 0.16)))


def _draw_score(
    canvas: Canvas, room: FRect, players: Players, view: View, notes: Sequence[str]
) -> None:
    words, rules = players.words, view.rules
    names = ["\n".join(words.full_names[seat] for seat in side) for side in rules.sides]
    ranked = sorted(zip(view.scores, names, strict=True), key=lambda side: -side[0])
    paragraphs = [(note, _NOTE) for note in notes]
    below = height_of(canvas, paragraphs, room.width - 32) + 8 * len(notes)
    line_height = min(
        _SCORE_LINE * (1.6 if len(ranked) == 2 else 1), (room.height - below - 16) / len(ranked)
    )
    paper = centred(room, height=len(ranked) * line_height + below + 16)
    draw_paper(canvas, paper)
    *lines, foot = column(inset(paper, 16, 8), [*[line_height] * len(ranked), FILL], gap=0)
    for place, ((points, name), line) in enumerate(zip(ranked, lines, strict=True)):
        if place:
            canvas.rule(line.left, line.top, line.width, RULED)
        taken = canvas.label(str(points), _LOSING_POINTS if place else _POINTS, line, "midright")
        canvas.paragraph(name, _NAME, line.move_to(width=taken.left - line.left - 10), "midleft")
    if notes:
        canvas.rule(foot.left, foot.top, foot.width, INK)
    draw_paragraphs(canvas, paragraphs, foot)
