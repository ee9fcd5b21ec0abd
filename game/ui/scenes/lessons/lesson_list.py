"""The list of lessons."""

from functools import partial

from pygame import FRect

from game.lessons.course import CourseProgress
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, GOLD
from game.ui.paint.symbols import draw_tick
from game.ui.scenes.common.page import Page
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import CONTROL_HEIGHT, HEADING, LINE, SMALL_BUTTON_TEXT, WIDE_GAP

_MARK_RADIUS, _BAR_WIDTH, _BAR_HEIGHT = 15, 150, 20


class LessonListScene(Page):
    """A column for each game that has lessons, with the finished ones ticked."""

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas, self.words("menu.learn"))
        offered = self.app.profile.courses.of(self.app.profile.tables.solo_player)
        for course, rect in zip(offered, row(body, len(offered), WIDE_GAP), strict=True):
            self._add_course(controls, rect, course)
        footer.add_left(self.words("setup.back"), self.back)

    def _add_course(self, controls: Controls, rect: FRect, course: CourseProgress) -> None:
        words, done, total = self.words, len(course.finished), len(course.lessons)
        top, rest = column(rect, [LINE, FILL], gap=8)
        heading, bar = row(top, [FILL, _BAR_WIDTH])
        game = words(f"game.{course.game}")
        controls.label(words("lesson.course", game=game, done=done, all=total), HEADING, heading)
        controls.progress_bar(centred(bar, height=_BAR_HEIGHT), done / total)
        rows = -(-total // 2)
        lines = [
            each
            for half in row(rest, 2)
            for each in column(half, [CONTROL_HEIGHT + 6] * rows, gap=4)
        ]
        for lesson, line in zip(course.lessons, lines, strict=False):
            mark, button = row(line, [2 * _MARK_RADIUS, FILL])
            controls.picture(_draw_mark, mark, ticked=lesson in course.finished)
            take = partial(self.app.navigator.take_lesson, lesson)
            look = ButtonStyle.MAIN if lesson is course.upcoming else ButtonStyle.PLAIN
            controls.button(lesson.title[words.language], button, take, look, SMALL_BUTTON_TEXT)


def _draw_mark(canvas: Canvas, rect: FRect, *, ticked: bool) -> None:
    canvas.disc(rect.center, _MARK_RADIUS, GOLD if ticked else COFFEE, BRASS)
    if ticked:
        draw_tick(canvas, rect.center, COFFEE)
