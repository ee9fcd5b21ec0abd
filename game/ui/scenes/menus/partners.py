"""The three ways for four players to pair up."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.play.series import pairings
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import SIDES
from game.ui.players import Players
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


def teams(players: Players) -> str:
    first, second = players.setup.rules.sides
    return players.words("partners.teams", first=first, second=second)


class PartnersScene(Dialog):
    size = (940, 450)

    def __init__(self, app: App, setup: Setup, choose: Callable[[Setup], None]) -> None:
        super().__init__(app)
        self._setups, self._choose = pairings(setup), choose
        self._players = [Players(app.profile.language, app.profile.named(s)) for s in self._setups]

    def build(self, controls: Controls, canvas: Canvas) -> None:
        for place, players in enumerate(self._players):
            press = partial(self._take, self._setups[place])
            note = "" if place else self.words("partners.as_now")
            controls.button(
                teams(players), self._row(canvas, place), press, ButtonStyle.PLAIN, 20, note
            )
        controls.button(self.words("notice.cancel"), self.last_button(canvas), self.back)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self.words("partners.title"))
        for place, players in enumerate(self._players):
            row = self._row(canvas, place)
            columns = (row.left - 108, row.right + 44, row.left - 44, row.right + 108)
            for seat, x in enumerate(columns):
                players.draw_face(canvas, seat, (x, row.centery), 30, SIDES[seat % 2])

    def _row(self, canvas: Canvas, place: int) -> FRect:
        panel = self.panel(canvas)
        return FRect(0, panel.top + 92 + 90 * place, 600, 76).move_to(centerx=panel.centerx)

    def _take(self, setup: Setup) -> None:
        self.back()
        self._choose(setup)
