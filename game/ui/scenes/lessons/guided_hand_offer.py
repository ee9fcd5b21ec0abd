"""The offer of a guided hand to someone new to a game."""

from functools import partial

from game.engine.setup import Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import MESSAGE


class GuidedHandOfferScene(Dialog):
    """Asks whether to play a guided hand before the game that was set up."""

    size = (720, 320)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._setup = setup

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, answer = self.words, partial(self.app.navigator.answer_offer, self._setup)
        body, footer = self.add_frame(controls, canvas, words(f"offer.{self._setup.rules.game}"))
        controls.paragraph(words("offer.note"), MESSAGE, body, "center")
        skip = (words("offer.skip"), partial(answer, guided=False))
        take = (words("offer.take"), partial(answer, guided=True))
        self.add_answers(controls, footer, skip, take, width=290)
