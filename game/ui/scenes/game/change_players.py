"""Handing a seat to the computer, or taking one over, in the middle of a game."""

from pygame import FRect

from game.play.session import Session
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.scenes.menus.seating import Seating
from game.ui.table.table import Table
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class ChangePlayersScene(Dialog):
    def __init__(self, app: App, session: Session, table: Table) -> None:
        super().__init__(app)
        self._session, self._table = session, table
        self._seating = Seating(app, session.setup, lambda _: None)  # nothing holds until Done
        self.size = (780, 290 + Seating.PITCH * session.setup.rules.seats)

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
        note = self.words("players.note" if self._table.view.result else "players.note_in_hand")
        room = FRect(panel.left + 40, panel.bottom - 168, panel.width - 80, 84)
        canvas.paragraph(note, TextStyle(17), room, "center")

    def _first_row(self, canvas: Canvas) -> FRect:
        panel = self.panel(canvas)
        return FRect(panel.left + 40, panel.top + 116, panel.width - 80, 44)

    def _done(self) -> None:
        app, session, table = self.app, self._session, self._table
        before, after = session.setup, app.profile.named(self._seating.setup)
        table.players = Players(app.profile.language, after)
        session.reseat(after.seats)
        said = [
            table.words(
                "players.person" if after.seats[seat].is_human else "players.computer",
                seat=seat,
                level=self.words(f"player.{after.seats[seat].player}"),
            )
            for seat in before.players_changed_in(after)
        ]
        if said and not table.view.result:
            table.say(" ".join(said), lasting=True)
        self.back()
        self.back()  # out of the pause menu too, so that the table can announce it
