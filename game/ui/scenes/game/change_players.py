"""Handing a seat to the computer, or taking one over, in the middle of a game."""

from collections.abc import Callable

from game.engine.setup import Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.setup.chairs import Chairs, Occasion
from game.ui.widgets.boxes import FILL, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import BODY


class ChangePlayersScene(Dialog):
    """The seats of a game in progress, to change. `done` is given the new set-up."""

    size = (900, 690)

    def __init__(
        self, app: App, setup: Setup, done: Callable[[Setup], None], *, in_a_hand: bool
    ) -> None:
        super().__init__(app)
        self._setup, self._on_done, self._in_a_hand = setup, done, in_a_hand

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("setup.seats"))
        seats, below = column(body, [FILL, 64], gap=6)
        Chairs(self.app, self._setup, self._change, Occasion.IN_A_GAME).build(controls, seats)
        note = words("players.note_in_hand" if self._in_a_hand else "players.note")
        controls.paragraph(note, BODY, below, "center")
        cancel, done = (words("notice.cancel"), self.back), (words("setup.done"), self._done)
        self.add_answers(controls, footer, cancel, done)

    def _change(self, setup: Setup) -> None:
        self._setup = setup

    def _done(self) -> None:
        self.back()
        people = self.app.profile.people
        self._on_done(people.named(people.seat(self._setup)))
