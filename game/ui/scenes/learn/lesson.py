"""A lesson, played on the real table with the teacher's words beside it."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.actions import Pass, Play
from game.engine.events import Events
from game.engine.refusals import Refusal
from game.learn.lesson_runner import LEARNER, LessonRunner
from game.learn.lessons import Lesson
from game.text import narration
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.scenes.table_scene import TableScene
from game.ui.table.layers.arrows import draw_move, draw_ring, place_of
from game.ui.table.panels.move_log import draw_card
from game.ui.table.snapshot import Snapshot
from game.ui.table.table import Table
from game.ui.table.tile_input import TileInput
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_paper

PAUSE = 0.75  # seconds before each of the other players' moves
_FOOT = 68


class LessonScene(TableScene):
    def __init__(
        self,
        app: App,
        lesson: Lesson,
        onward: str,
        go_on: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        """`onward` is the phrase on the button that ends it, and `leave` is for giving up."""
        self.runner = LessonRunner(lesson, self._follow)
        players = Players.for_a_lesson(app.profile, lesson.rules)
        super().__init__(app, Table(app.canvas, app.clock, players, self.runner.view, LEARNER))
        self._onward, self._go_on, self._leave = onward, go_on, leave
        self.table.panel = self._draw_panel
        self.table.fit(app.canvas)
        self._follow(self.runner.opening)
        self._tile_input = TileInput(self.table, self.runner.attempt, lambda _: None)
        self._built_for: int | None = None
        self._awake_since = app.clock()

    @property
    def speaking(self) -> bool:
        return not self.runner.busy and not self.table.busy

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        runner, words, panel = self.runner, self.words, self.table.regions.panel
        assert panel is not None
        self._built_for = self._stage()
        foot = FRect(panel.left + 14, panel.bottom - _FOOT + 6, panel.width - 28, _FOOT - 20)
        if not self.speaking:
            pass
        elif runner.at_the_end:
            controls.button(words(self._onward), foot, self._go_on, ButtonStyle.MAIN, 20)
        elif runner.wanted == Pass():
            controls.button(
                words("table.knock"), foot, partial(runner.attempt, Pass()), ButtonStyle.MAIN, 22
            )
        elif answers := runner.step.answers:
            width = (foot.width + 6) / len(answers)
            for place, answer in enumerate(answers):
                rect = FRect(foot.left + width * place, foot.top, width - 6, foot.height)
                controls.button(answer, rect, partial(self._answer, answer), size=19)
        elif not runner.wanted:
            controls.button(words("lesson.next"), foot, self._next, ButtonStyle.MAIN, 20)
        corner = FRect(canvas.rect.right - 188, 12, 176, 40)
        controls.button(words("lesson.leave"), corner, self.back, size=16)

    def handle(self, action: Input) -> None:
        table, runner = self.table, self.runner
        if not self.speaking and (isinstance(action, PointerDown) or action is Command.CONFIRM):
            table.skip()
            if runner.busy:
                runner.make_a_move()
            return
        playing = isinstance(runner.wanted, Play) or not isinstance(action, Command)
        for_a_button = action is Command.CONFIRM and self.app.controls.focused
        if playing and not for_a_button and self.speaking and self._tile_input.handle(action):
            self.app.redraw()
        else:
            super().handle(action)

    def back(self) -> None:
        self._leave()

    def covered(self) -> None:
        self._tile_input.send_home()

    def update(self) -> None:
        super().update()
        runner = self.runner
        if (
            runner.busy
            and self.app.clock() >= max(self.table.busy_until, self._awake_since) + PAUSE
        ):
            runner.make_a_move()
        pointed = self.speaking and ("move" in runner.step.show or runner.reply)
        self.table.suggested = (
            runner.wanted if pointed and isinstance(runner.wanted, Play) else None
        )
        if runner.at_the_end and runner.lesson.name not in self.app.profile.progress.done:
            self.app.profile.note_lesson(runner.lesson.name)
        if self._stage() != self._built_for:
            self.app.controls.focus = None
            self.app.rebuild()

    def draw_extras(self, canvas: Canvas) -> None:
        table, runner, snapshot = self.table, self.runner, self.table.snapshot()
        if (result := snapshot.counted) and not runner.step.answers:
            lines = (
                narration.award(self.words, snapshot.view.rules, result),
                narration.the_count(self.words, result),
            )
            draw_card(canvas, snapshot, "\n".join(filter(None, lines)))
        else:
            to_lay = self.speaking and isinstance(runner.wanted, Play)
            draw_card(canvas, snapshot, self.words("lesson.drag") if to_lay else "")
        if self.speaking:
            things = tuple(each for each in runner.step.show if each != "move")
            if table.suggested:
                draw_move(canvas, table, table.suggested)
                things = tuple(each for each in things if not each.startswith("end"))
            for thing in things:
                draw_ring(canvas, place_of(table, runner.as_shown(thing)))

    def _draw_panel(self, canvas: Canvas, rect: FRect, _: Snapshot) -> None:
        runner, words, room = self.runner, self.words, rect.inflate(-28, -20)
        draw_paper(canvas, rect)
        title = runner.lesson.title[words.language]
        canvas.text(
            title,
            TextStyle(20, RED_INK, "BoldItalic"),
            (room.centerx, room.top + 16),
            width=room.width,
        )
        canvas.rule(room.left, room.top + 38, room.width, RULED, 4)
        done = (runner.number + 1) / len(runner.lesson.steps)
        canvas.rule(room.left, room.top + 38, room.width * done, INK, 4)
        room = FRect(room.left, room.top + 54, room.width, room.height - 48 - _FOOT)
        if not self.speaking:
            canvas.paragraph(words("lesson.watch"), TextStyle(19, INK, "Italic"), room)
            return
        reply = self._reply()
        upper = FRect(room.topleft, (room.width, room.height * (0.58 if reply else 1)))
        said = canvas.paragraph(runner.step.say[words.language], TextStyle(22, INK), upper)
        if reply:
            canvas.paragraph(
                reply, TextStyle(20, RED_INK, "Bold"), room.clip(room.move(0, said.height + 12))
            )

    def _reply(self) -> str:
        reply, words = self.runner.reply, self.words
        if isinstance(reply, Refusal):
            return words.sentence(words.refusal(reply)) + "."
        return reply[words.language] if reply else ""

    def _stage(self) -> int | None:
        return self.runner.number if self.speaking else None

    def _follow(self, events: Events) -> None:
        self.table.show(self.runner.view, events, self.table.rack.order)
        self.app.redraw()

    def _answer(self, answer: str) -> None:
        self.runner.answer(answer)
        self._awake_since = self.app.clock()

    def _next(self) -> None:
        self.runner.go_on()
        self._awake_since = self.app.clock()
