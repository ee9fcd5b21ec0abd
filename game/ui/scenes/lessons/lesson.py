"""The scene of a lesson, played on the real table with the text beside it."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.actions import Pass, Play
from game.engine.refusals import Refusal
from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.engine.view import View
from game.lessons.lesson_runner import LEARNER, LessonRunner
from game.lessons.lessons import lesson_after
from game.profile.tables import alone_at
from game.text import narration, spoken
from game.ui.app import App
from game.ui.inputs import Command, Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.table_scene import TableScene
from game.ui.table.panels.lesson import LessonPanel, buttons_rect, progress_rect
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Arrow, TableState
from game.ui.widgets.boxes import row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class LessonScene(TableScene):
    """Draws a lesson runner. The guided hand of a newcomer has a game to deal after it."""

    def __init__(self, app: App, runner: LessonRunner, game_to_deal: Setup | None = None) -> None:
        self.runner, self._game_to_deal = runner, game_to_deal
        learner = app.profile.tables.solo_player.seat
        self._setup = app.profile.people.named(alone_at(runner.lesson.rules, learner))
        self._rack_order: RackOrder = ()
        self._has_laid_a_tile = False
        super().__init__(app)
        self._built_for: int | None = None
        self._step_began = app.clock()
        runner.listen(self.refresh)
        self.refresh(runner.first_events)

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def view(self) -> View:
        return self.runner.view

    @property
    def home(self) -> int:
        return LEARNER

    @property
    def rack_order(self) -> RackOrder:
        return self._rack_order

    @property
    def speaking(self) -> bool:
        """Whether the step's text is up, and it is for the learner to act."""
        return not self.runner.has_moves_to_make and not self.table.busy

    def table_state(self) -> TableState:
        runner, language = self.runner, self.words.language
        panel = LessonPanel(runner.lesson.title[language])
        state = replace(
            self.plain_state(),
            playable=True,
            side_panel=panel,
            card=PromptCard(self._prompt()),
        )
        if not self.speaking:
            return state
        return replace(
            state,
            side_panel=replace(panel, text=self._step_text(), reply=self._reply()),
            arrows=(Arrow(runner.arrow),) if runner.arrow else (),
            rings=runner.rings,
        )

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._built_for = self._step_on_show
        controls.progress_bar(progress_rect(self.regions), self.runner.share_done)
        if self.speaking:
            self._add_step_buttons(controls, buttons_rect(self.regions))
        controls.button(self.words("lesson.leave"), self.regions.corner_buttons, self.back, size=16)

    def handle(self, action: Input) -> None:
        runner = self.runner
        if not self.speaking and (isinstance(action, PointerDown) or action is Command.CONFIRM):
            self.table.skip()
            if runner.has_moves_to_make:
                runner.make_scripted_move()
            return
        # The keys belong to the buttons unless there is a tile to lay.
        for_the_tiles = isinstance(runner.wanted, Play) or not isinstance(action, Command)
        for_a_button = action is Command.CONFIRM and self.app.controls.focused
        if not (self.speaking and for_the_tiles and not for_a_button and self.handle_tiles(action)):
            super().handle(action)

    def back(self) -> None:
        self.app.navigator.leave_lesson(self._game_to_deal)

    def update(self) -> None:
        still_since = max(self.table.busy_until, self._step_began, self.app.speech.quiet_since)
        self.runner.update(self.app.clock() - still_since)
        if self._step_on_show != self._built_for:
            self.app.controls.focus = None
            self.app.rebuild()
        super().update()

    def play(self, play: Play) -> None:
        self._has_laid_a_tile = True
        self.runner.attempt(play)

    def arrange(self, order: RackOrder) -> None:
        self._rack_order = order
        self.refresh()

    def _add_step_buttons(self, controls: Controls, room: FRect) -> None:
        runner, words = self.runner, self.words
        if runner.finished:
            self._add_last_button(controls, room)
        elif runner.wanted == Pass():
            controls.button(
                words("table.knock"), room, partial(runner.attempt, Pass()), ButtonStyle.MAIN, 22
            )
        elif answers := runner.step.answers:
            for answer, rect in zip(answers, row(room, len(answers), gap=6), strict=True):
                controls.button(answer, rect, partial(self._answer, answer), size=19)
        elif not runner.wanted:
            controls.button(words("lesson.next"), room, self._go_on, ButtonStyle.MAIN, 20)

    def _add_last_button(self, controls: Controls, room: FRect) -> None:
        following = lesson_after(self.runner.lesson)
        if following and not self._game_to_deal:
            next_lesson = partial(self.app.navigator.take_next_lesson, following)
            controls.button(
                self.words("lesson.next_lesson"), room, next_lesson, ButtonStyle.MAIN, 20
            )
        else:
            label = self.words("lesson.deal" if self._game_to_deal else "setup.done")
            controls.button(label, room, self.back, ButtonStyle.MAIN, 20)

    @property
    def _step_on_show(self) -> int | None:
        return self.runner.number if self.speaking else None

    def spoken_prompt(self) -> str:
        if not self.speaking:
            return ""
        if isinstance(self.runner.wanted, Play):
            how = "" if self._has_laid_a_tile else self.words("spoken.how_to_play")
            return f"{spoken.what_fits(self.words, self.view)} {how}"
        return self.words("reading.tab") if self.runner.step.answers else ""

    def _step_text(self) -> str:
        step = self.runner.step
        by_words_alone = self.app.speech.says_everything or self.preferences.text == "largest"
        text = step.say_plainly if by_words_alone and step.say_plainly else step.say
        return text[self.words.language]

    def _prompt(self) -> str:
        words, result = self.words, self.view.result
        if result and not self.table.busy and not self.runner.step.answers:
            lines = (narration.award(words, self.rules, result), narration.the_count(words, result))
            return "\n".join(line for line in lines if line)
        return (
            words("lesson.drag") if self.speaking and isinstance(self.runner.wanted, Play) else ""
        )

    def _reply(self) -> str:
        reply = self.runner.reply
        if isinstance(reply, Refusal):
            return f"{self.explain_refusal(reply)}."
        return reply[self.words.language] if reply else ""

    def _answer(self, answer: str) -> None:
        self.runner.answer(answer)
        self._step_began = self.app.clock()

    def _go_on(self) -> None:
        self.runner.go_on()
        self._step_began = self.app.clock()
