"""The base class of the tables on which a puzzle or a drill is set."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.engine.tiles import RackOrder
from game.people.roster import Person
from game.storage.formats.preferences import Preferences
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.table_scene import TableScene
from game.ui.table.panels.counting import CountingBoard
from game.ui.table.panels.move_log import MoveLog
from game.ui.table.state import Panel, TableState
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class ExerciseScene(TableScene):
    """One person's table, where the log or the counting board can take the exercise's panel."""

    def __init__(self, app: App, person: Person, played_at: Setup | None = None) -> None:
        """A subclass must be ready to give its `view` before it calls this."""
        self.person, self.exercises = person, app.profile.exercises
        self._setup = self.exercises.table(person, self.view, played_at)
        self._rack_order: RackOrder = ()
        self.opened: Panel | None = None
        super().__init__(app)

    @property
    def setup(self) -> Setup:
        return self._setup

    @property
    def home(self) -> int:
        return self._setup.humans[0]

    @property
    def rack_order(self) -> RackOrder:
        return self._rack_order

    @property
    def gives_aids(self) -> bool:
        """False while the usual aids would give the answer away."""
        return True

    @property
    def preferences(self) -> Preferences:
        own = self.app.profile.preferences_for(self.setup, self.home)
        if self.gives_aids:  # the learner didn't see the hand played, so it is remembered for them
            return replace(own, memory="on")
        return replace(own, memory="off", guide="off", marking="unmarked")

    @abstractmethod
    def exercise_state(self) -> TableState:
        """`plain_state`, with the exercise's own panel and whatever else it adds."""

    def table_state(self) -> TableState:
        state = self.exercise_state()
        return replace(state, side_panel=self.opened or state.side_panel)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, regions = self.words, self.regions
        log, close = row(regions.corner_buttons, 2, gap=8)
        self.add_toggle(controls, log, words("table.log"), MoveLog())
        controls.button(words("help.close"), close, self.back, size=16)
        if self.gives_aids:
            count = row(regions.left_buttons, 2, gap=6)[0]
            self.add_toggle(controls, count, words("aid.counting"), CountingBoard())
        if isinstance(self.opened, MoveLog):
            earlier, later = row(column(inset(regions.panel, 10, 8), [FILL, 34])[-1], 2, gap=8)
            controls.button(words("table.earlier"), earlier, partial(self._scroll, -1), size=15)
            controls.button(words("table.later"), later, partial(self._scroll, 1), size=15)

    def add_toggle(self, controls: Controls, rect: FRect, label: str, panel: Panel) -> None:
        style = ButtonStyle.CHOSEN if type(self.opened) is type(panel) else ButtonStyle.PLAIN
        controls.button(label, rect, partial(self._toggle, panel), style, 15)

    def handle(self, action: Input) -> None:
        if action is Command.LOG:
            self._toggle(MoveLog())
        elif action is Command.COUNT and self.gives_aids:
            self._toggle(CountingBoard())
        elif action in (Command.EARLIER, Command.LATER):
            self._scroll(1 if action is Command.LATER else -1)
        elif action is Command.MEMORY and not self.gives_aids:
            self.say(self.words("drill.no_aids"))
        elif action is Command.MEMORY:  # it is on here, whatever the settings say
            self.table.point(action)
            self.app.redraw()
        else:
            super().handle(action)

    def arrange(self, order: RackOrder) -> None:
        self._rack_order = order
        self.refresh()

    def show_exercise(self) -> None:
        """After an answer: bring back the exercise's own panel, and give Enter to what is next."""
        self.opened, self.app.controls.focus = None, None
        self.app.rebuild()

    def _toggle(self, panel: Panel) -> None:
        self.opened = None if type(self.opened) is type(panel) else panel
        self.app.rebuild()

    def _scroll(self, way: int) -> None:
        if isinstance(log := self.opened, MoveLog):
            paper, position = self.regions.panel, self.view.position
            self.opened = log.scrolled(way, self.app.canvas, paper, self.words, position)
