"""Handing a seat to the computer, or taking one over, in the middle of a game."""

from collections.abc import Callable

from pygame import FRect

from game.engine.setup import Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.menus.seating import Seating
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class ChangePlayersScene(Dialog):
    """The seats of a game in progress, to change. `done` is given the new set-up."""

    def __init__(
        self, app: App, setup: Setup, done: Callable[[Setup], None], *, in_a_hand: bool
    ) -> None:
        super().__init__(app)
        self._on_done, self._in_a_hand = done, in_a_hand
        self._seating = Seating(app, setup, lambda _: None)  # nothing holds until Done
        self.size = (780, 290 + Seating.PITCH * setup.rules.seats)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._seating.build(self._first_row(canvas))
        left, right = self.last_two(canvas)
        controls.button(self.words("notice.cancel"), left, self.back)
        controls.button(self.words("setup.done"), right, self._done, ButtonStyle.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self.words("setup.seats"))
        self._seating.draw(canvas, self._first_row(canvas))
        panel = self.panel(canvas)
        note = self.words("players.note_in_hand" if self._in_a_hand else "players.note")
        room = FRect(panel.left + 40, panel.bottom - 168, panel.width - 80, 84)
        canvas.paragraph(note, TextStyle(17), room, "center")

    def _first_row(self, canvas: Canvas) -> FRect:
        panel = self.panel(canvas)
        return FRect(panel.left + 40, panel.top + 116, panel.width - 80, 44)

    def _done(self) -> None:
        self.back()
        self._on_done(self.app.profile.named(self._seating.setup))
