"""The score pad, picked up to read every hand."""

from pygame import FRect

from game.engine.view import View
from game.play.series import Series
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.menus.page import Pager
from game.ui.table.layers.score_pad import draw_pad
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog

_HANDS_A_PAGE = 10  # which leaves lines for the names, the points carried, the total and the tally


class ScorePadScene(Dialog):
    size = (720, 640)

    def __init__(self, app: App, view: View, series: Series) -> None:
        super().__init__(app)
        self._view, self._tally = view, series.tally
        self._players = Players(app.profile.language, series.setup)
        self._pager = Pager(app, _HANDS_A_PAGE)
        self._pager.first = len(self._view.results)  # the last page

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._pager.page(self._view.results)
        close = self.last_button(canvas)
        if len(self._view.results) > _HANDS_A_PAGE:
            self._pager.add_buttons(FRect(close.left - 170, close.top, 320, close.height))
            close.move_ip(170, 0)
        controls.button(self.words("help.close"), close, self.back, ButtonStyle.MAIN)

    def handle(self, action: Input) -> None:
        if not self._pager.handle(action):
            super().handle(Command.CANCEL if action is Command.SCORE else action)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self.words("pad.title"))
        sheet = self.panel(canvas).inflate(-180, -180)
        so_far = self._view.results[: self._pager.first + _HANDS_A_PAGE]
        draw_pad(canvas, sheet, self._players.words, self._view.rules, so_far, 22, self._tally)
