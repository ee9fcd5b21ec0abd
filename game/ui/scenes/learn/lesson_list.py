"""The list of lessons."""

from functools import partial

from pygame import FRect

from game.engine.variants import GAMES
from game.learn.lessons import lessons_of
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, GOLD
from game.ui.scenes.menus.page import Page
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import HEADING

_TICK = ((-7, 0), (-4.5, -2.5), (-2, 0.5), (5, -7), (7.5, -4.5), (-2, 6))


class LessonListScene(Page):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, done = self.words, self.app.profile.progress.done
        for column, game in enumerate(GAMES):
            upcoming = next((each for each in lessons_of(game) if each.name not in done), None)
            for place, lesson in enumerate(lessons_of(game)):
                look = ButtonStyle.CHOSEN if lesson is upcoming else ButtonStyle.PLAIN
                label, rect = lesson.title[words.language], self._row(canvas, column, place)
                controls.button(
                    label, rect, partial(self.app.navigator.take_lesson, lesson), look, 17
                )
        controls.button(words("setup.back"), canvas.on_page(70, 612, 180, 56), self.back)

    def draw(self, canvas: Canvas) -> None:
        words, done = self.words, self.app.profile.progress.done
        self.draw_page(canvas, words("menu.learn"))
        for column, game in enumerate(GAMES):
            finished = [lesson.name in done for lesson in lessons_of(game)]
            first = self._row(canvas, column, 0)
            heading = words(
                "lesson.course", game=words(f"game.{game}"), done=sum(finished), all=len(finished)
            )
            canvas.text(heading, HEADING, (first.centerx, first.top - 22), width=first.width)
            for place, ticked in enumerate(finished):
                x, y = self._row(canvas, column, place).move(-26, 0).midleft
                canvas.disc((x, y), 15, GOLD if ticked else COFFEE, BRASS)
                if ticked:
                    canvas.polygon([(x + dx, y + dy) for dx, dy in _TICK], COFFEE)

    def _row(self, canvas: Canvas, column: int, place: int) -> FRect:
        return canvas.on_page(150 + 560 * column, 140 + 42 * place, 470, 38)
