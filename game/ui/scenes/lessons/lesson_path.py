"""A game's lessons as a line of tiles that winds down the page."""

from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from game.lessons.course import CourseProgress
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import AMBER, BRASS, CREAM, GOLD, GREEN_INK, INK, PAPER, RIM, WELL
from game.ui.paint.symbols import draw_tick
from game.ui.widgets.boxes import FILL, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import LABEL, SMALL_LABEL

_ROW_HEIGHT, _NUMBER_WIDTH, _LINK = 64, 46, 20


class LessonPath:
    """Finished lessons are ticked, the next is edged in gold, and any can be pressed."""

    def __init__(self, app: App) -> None:
        self._app, self._grid = app, ScrollingGrid()

    def build(self, controls: Controls, rect: FRect, course: CourseProgress) -> None:
        columns = 2 if self._app.canvas.large_text else 3
        firsts, places = range(0, len(course.lessons), columns), dict[int, FRect]()
        for first, line in self._grid.cells(controls, rect, firsts, 1, _ROW_HEIGHT):
            cells = row(inset(line, 0, 2), columns, _LINK)[:: -1 if first // columns % 2 else 1]
            places |= zip(range(first, len(course.lessons)), cells, strict=False)
        for one, other in pairwise(places.values()):
            controls.picture(Canvas.line, Vector2(one.center), Vector2(other.center), BRASS, 6)
        for index, place in places.items():
            lesson = course.lessons[index]
            title = lesson.title[self._app.profile.language]
            state = {"done": lesson in course.finished, "is_next": lesson is course.upcoming}
            controls.picture(_draw_step, place, index + 1, title, **state)
            take = partial(self._app.navigator.take_lesson, lesson)
            controls.button(title, place, take, ButtonStyle.UNSEEN)


def _draw_step(
    canvas: Canvas, rect: FRect, number: int, title: str, *, done: bool, is_next: bool
) -> None:
    face_up = done or is_next
    if is_next:
        canvas.glow(rect, GOLD, 14)
        canvas.box(rect.inflate(8, 8), GOLD, 11)
    canvas.box(rect, PAPER if face_up else WELL, 8, AMBER if face_up else RIM)
    mark, text = row(rect, [_NUMBER_WIDTH, FILL], gap=0)
    ink = INK if face_up else CREAM
    canvas.rule(mark.right, rect.top + 8, 1.5, AMBER if face_up else RIM, rect.height - 16)
    if done:
        canvas.disc(mark.center, 15, GREEN_INK)
        draw_tick(canvas, mark.center, PAPER)
    else:
        canvas.label(str(number), LABEL._replace(size=22, colour=ink), mark, "center")
    canvas.paragraph(title, SMALL_LABEL._replace(colour=ink), inset(text, 10, 1), "midleft")
