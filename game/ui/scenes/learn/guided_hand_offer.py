"""The offer of a guided hand to someone new to a game."""

from game.engine.setup import Setup
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class GuidedHandOfferScene(Dialog):
    size = (720, 320)

    def __init__(self, app: App, setup: Setup) -> None:
        super().__init__(app)
        self._setup, self._game = setup, setup.rules.game

    def build(self, controls: Controls, canvas: Canvas) -> None:
        left, right = (rect.inflate(90, 8) for rect in self.last_two(canvas))
        controls.button(self.words("offer.skip"), left.move(-45, -4), self._deal, size=20)
        controls.button(
            self.words("offer.take"), right.move(45, -4), self._guide, ButtonStyle.MAIN, 20
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self.words(f"offer.{self._game}"))
        room = self.panel(canvas).inflate(-96, -190).move(0, -10)
        canvas.paragraph(self.words("offer.note"), TextStyle(20), room, "center")

    def _deal(self) -> None:
        self.app.navigator.answer_offer(self._setup, guided=False)

    def _guide(self) -> None:
        self.app.navigator.answer_offer(self._setup, guided=True)
