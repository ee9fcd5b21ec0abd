"""The scene of a drill."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.engine.view import View
from game.lessons.lesson_runner import PAUSE
from game.people.roster import Person
from game.puzzles.drills.drill import Drill
from game.puzzles.drills.drilling import Drilling
from game.ui.app import App
from game.ui.inputs import Command, DigitDown, Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.zone_marks import YES
from game.ui.scenes.puzzles.exercise import ExerciseScene
from game.ui.table.panels.exercise import ExercisePanel, room_on_panel
from game.ui.table.panels.prompt_card import PromptCard
from game.ui.table.state import Arrow, TableState
from game.ui.widgets.boxes import FILL, centred, column, grid
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_BUTTON, _GAP = 46, 6
_MOST_IN_A_COLUMN, _IN_A_ROW = 4, 5
_FIRST_LOOK = 1.5  # seconds more, before the first turn


class DrillScene(ExerciseScene):
    """Plays a drill's turns, asks its question, and explains the answer."""

    def __init__(self, app: App, person: Person, drill: Drill) -> None:
        self.drilling = Drilling(drill, partial(app.profile.exercises.note_drill, person, drill))
        super().__init__(app, person)
        self._watching_from = app.clock() + _FIRST_LOOK
        self._built_for: bool | None = None

    @property
    def view(self) -> View:
        return self.drilling.view

    @property
    def gives_aids(self) -> bool:
        return self.drilling.is_checked

    @property
    def is_watching(self) -> bool:
        return self.drilling.is_watching or self.table.busy

    def exercise_state(self) -> TableState:
        words, drilling, drill = self.words, self.drilling, self.drilling.drill
        state = replace(
            self.plain_state(),
            title=words("drill.title"),
            subtitle=words(f"game.{self.rules.game}"),
        )
        if self.is_watching:
            panel = ExercisePanel(words("lesson.watch"), (words(f"drill.{drill.name}.watch"),), INK)
            return replace(state, side_panel=panel, card=PromptCard(words("prompt.skip")))
        if not drilling.is_checked:
            how = (drilling.instruction(words),)
            panel = ExercisePanel(drill.question(words), how, INK, self._buttons_height)
            return replace(state, side_panel=panel, rings=(drill.ring,))
        key, colour = ("drill.wrong", RED_INK) if drilling.mistakes else ("puzzle.right", YES)
        panel = ExercisePanel(words(key), drilling.explanation(words), colour)
        arrows = tuple(map(Arrow, drill.plays))
        rings = () if arrows else (drill.ring, *drill.evidence)
        return replace(state, side_panel=panel, arrows=arrows, rings=rings)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions, drilling = self.words, self.regions, self.drilling
        self._built_for = self.is_watching
        if not self.is_watching:
            if not drilling.is_checked and not self.opened:
                self._add_options(controls)
            key, press = "drill.check", self._check
            if drilling.is_checked:
                key, press = "drill.next", self._go_on
            onward = centred(regions.card, height=56)
            controls.button(words(key), onward, press, ButtonStyle.MAIN, 20)
            if len(drilling.drill.turns) > 1:
                controls.button(words("drill.again"), regions.right_buttons, self._rewind, size=15)
        super().build(controls, canvas)

    def handle(self, action: Input) -> None:
        pressed = isinstance(action, PointerDown) or action is Command.CONFIRM
        if self.is_watching and pressed and not self.app.controls.focused:
            self.table.skip()
            if self.drilling.is_watching:
                self.refresh(self.drilling.take_turn())
        elif isinstance(action, DigitDown) and not self.is_watching:
            self.drilling.toggle_labelled(self.words, str(action.digit))
            self.app.rebuild()
        else:
            super().handle(action)

    def update(self) -> None:
        still_for = self.app.clock() - max(self.table.busy_until, self._watching_from)
        if self.drilling.is_watching and still_for >= PAUSE:
            self.refresh(self.drilling.take_turn())
        if self.is_watching != self._built_for:
            self.app.controls.focus = None
            self.app.rebuild()
        super().update()

    @property
    def _grid(self) -> tuple[int, int]:
        """The columns and rows of the options' buttons."""
        count = len(self.drilling.drill.options)
        return (1, count) if count <= _MOST_IN_A_COLUMN else (_IN_A_ROW, -(-count // _IN_A_ROW))

    @property
    def _buttons_height(self) -> float:
        return self._grid[1] * (_BUTTON + _GAP)

    def _add_options(self, controls: Controls) -> None:
        drilling, drill = self.drilling, self.drilling.drill
        _, room = column(room_on_panel(self.regions), [FILL, self._buttons_height - _GAP])
        for option, rect in zip(drill.options, grid(room, *self._grid, (_GAP, _GAP)), strict=False):
            style = ButtonStyle.CHOSEN if option in drilling.marked else ButtonStyle.PLAIN
            toggle = partial(drilling.toggle, option)
            controls.button(drill.label(self.words, option), rect, toggle, style)

    def _check(self) -> None:
        self.drilling.check()
        self.show_exercise()

    def _rewind(self) -> None:
        self.drilling.watch_again()
        self._watching_from = self.app.clock()

    def _go_on(self) -> None:
        _show_next(self.app, self.person, self.rules.game, self.app.replace)


def open_drill(app: App, person: Person, game: str) -> None:
    _show_next(app, person, game, app.push)


def _show_next(app: App, person: Person, game: str, show: Callable[[DrillScene], None]) -> None:
    next_drill = partial(app.profile.exercises.next_drill, person, game)
    app.profile.disk.ask(next_drill, lambda drill: show(DrillScene(app, person, drill)))
