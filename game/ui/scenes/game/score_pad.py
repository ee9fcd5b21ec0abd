"""The score pad, picked up to read every hand."""

from pygame import FRect

from game.engine.view import View
from game.play.series import Series
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.game.score_sheet import ScoreSheet
from game.ui.widgets.boxes import centred
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import WIDE_GAP

_WIDEST, _HEIGHT = 1240, 690


class ScorePadScene(Dialog):
    """The pad at a readable size. It is as wide as the names need."""

    def __init__(self, app: App, view: View, series: Series) -> None:
        super().__init__(app)
        self._players = Players(app.profile.language, series.setup)
        self._sheet = ScoreSheet(self._players.words, view, series.tally)

    def panel(self, canvas: Canvas) -> FRect:
        return centred(canvas.rect, min(self._sheet.width(canvas) + 2 * WIDE_GAP, _WIDEST), _HEIGHT)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas, self.words("pad.title"))
        self._sheet.build(controls, canvas, body)
        self.add_answers(controls, footer, (self.words("help.close"), self.back))

    def handle(self, action: Input) -> None:
        super().handle(Command.CANCEL if action is Command.SCORE else action)
