"""Handing a seat to the computer, or taking one over, in the middle of a game."""

from collections.abc import Callable

from game.engine.setup import Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.setup.seating import Occasion, Seating, seating_height
from game.ui.widgets.boxes import FILL, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import BODY


class ChangePlayersScene(Dialog):
    """The seats of a game in progress, to change. `done` is given the new set-up."""

    def __init__(
        self, app: App, setup: Setup, done: Callable[[Setup], None], *, in_a_hand: bool
    ) -> None:
        super().__init__(app)
        self._setup, self._on_done, self._in_a_hand = setup, done, in_a_hand
        self.size = (740, 280 + seating_height(setup.rules.seats))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("setup.seats"))
        seats, below = column(body, [seating_height(self._setup.rules.seats), FILL], gap=16)
        Seating(self.app, self._setup, self._change, Occasion.IN_A_GAME).build(controls, seats)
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
