"""Handing a seat to the computer, or taking one over, in the middle of a game."""

from collections.abc import Callable
from dataclasses import replace

from game.engine.setup import Setup
from game.play.hot_seat import HotSeat
from game.play.seat_changes import knows_another_rack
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

    def __init__(self, app: App, hot_seat: HotSeat, done: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._setup, self._on_done, self._hot_seat = hot_seat.setup, done, hot_seat
        self._in_a_hand = hot_seat.view.result is None

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("setup.seats"))
        seats, below = column(body, [FILL, 64], gap=6)
        chairs = Chairs(self.app, self._setup, self._change, Occasion.IN_A_GAME, self._may_sit)
        chairs.build(controls, seats)
        note = words("players.note_in_hand" if self._in_a_hand else "players.note")
        controls.paragraph(note, BODY, below, "center")
        cancel, done = (words("notice.cancel"), self.back), (words("setup.done"), self._done)
        self.add_answers(controls, footer, cancel, done)

    def _may_sit(self, person: str, seat: int) -> bool:
        """Return whether someone may take a seat. Nobody has a second in one hand."""
        seating, hand = self._hot_seat.seating, self._hot_seat.view.hand_number
        tables = (seating, replace(seating, now=self._setup))  # as it is, and as it is to be
        return not (
            self._in_a_hand and any(knows_another_rack(t, hand, person, seat) for t in tables)
        )

    def _change(self, setup: Setup) -> None:
        self._setup = setup

    def _done(self) -> None:
        self.back()
        people = self.app.profile.people
        self._on_done(people.named(people.seat(self._setup)))
