"""A game's lessons in order, each numbered by a tile."""

from functools import partial
from math import ceil

from pygame import FRect

from game.lessons.course import CourseProgress
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GREEN_INK, INK, PAPER, RIM, WELL
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.symbols import draw_tick
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, grid, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LABEL

_TILE_SIDE = 30


def add_lesson_path(app: App, controls: Controls, rect: FRect, course: CourseProgress) -> None:
    """Add the lessons. Finished ones are ticked, the next is lit, and any can be pressed."""
    places = grid(rect, 2, ceil(len(course.lessons) / 2), (16, 8), by_column=True)
    for number, (lesson, place) in enumerate(zip(course.lessons, places, strict=False), 1):
        title = lesson.title[app.profile.language]
        state = {"done": lesson in course.finished, "is_next": lesson is course.upcoming}
        controls.picture(_draw_step, place, number, title, **state)
        note = app.profile.words("learn.done") if state["done"] else ""  # in place of the tick
        take = partial(app.navigator.take_lesson, lesson)
        controls.button(title, place, take, ButtonStyle.UNSEEN, note=note)


def _draw_step(
    canvas: Canvas, rect: FRect, number: int, title: str, *, done: bool, is_next: bool
) -> None:
    canvas.box(rect, PAPER if is_next else WELL, 10, PAPER if is_next else RIM)
    tile, text = row(inset(rect, 10, 0), [2 * _TILE_SIDE, FILL], gap=8)
    if done:
        canvas.disc(tile.center, 15, GREEN_INK)
        draw_tick(canvas, tile.center, PAPER)
    else:
        pips = (number - number // 2, number // 2)  # they add up to the lesson's number
        canvas.tiles([PlacedTile(pips, Pose(*tile.center, _TILE_SIDE))])
    canvas.paragraph(
        title, LABEL._replace(size=16, colour=INK if is_next else CREAM), text, "midleft"
    )
