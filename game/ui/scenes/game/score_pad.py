"""The score pad, picked up to read every hand."""

from game.engine.view import View
from game.play.series import Series
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.table.layers.score_pad import draw_pad
from game.ui.widgets.boxes import FILL, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.theme import SCROLL_BAR_WIDTH

_HANDS_SHOWN = 10  # which leaves lines for the names, the points carried, the total and the tally
_TEXT_SIZE = 22


class ScorePadScene(Dialog):
    """The pad at a readable size. Scrolled back, it shows the score as it stood then."""

    size = (720, 640)

    def __init__(self, app: App, view: View, series: Series) -> None:
        super().__init__(app)
        self._view, self._tally = view, series.tally
        self._players = Players(app.profile.language, series.setup)
        self._position = ListPosition(_HANDS_SHOWN, first=len(view.results))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        view, words = self._view, self._players.words
        body, footer = self.add_frame(controls, canvas, self.words("pad.title"))
        _, sheet, bar = row(body, [SCROLL_BAR_WIDTH, FILL, SCROLL_BAR_WIDTH])
        controls.scroll_bar(bar, self._position, len(view.results))
        so_far = view.results[: self._position.first + _HANDS_SHOWN]
        controls.picture(draw_pad, sheet, words, view.rules, so_far, _TEXT_SIZE, self._tally)
        self.add_answers(controls, footer, (self.words("help.close"), self.back))

    def handle(self, action: Input) -> None:
        super().handle(Command.CANCEL if action is Command.SCORE else action)
