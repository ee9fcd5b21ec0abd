"""The way back to a game that was left for another."""

from functools import partial
from itertools import islice

from pygame import FRect

from game.play.club import Unfinished
from game.text import story
from game.text.words import Words
from game.ui.app import App
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.scenes.dialogs import TITLE, Dialog
from game.ui.scenes.playing import sit_down

_LISTED, _ROW = 6, 78


def describe(game: Unfinished, language: str) -> tuple[str, str]:
    """Which game and hand it is, and the score."""
    setup = game.setup
    words = Words(language, setup.names, setup.you)
    sides = zip(story.side_names(words, setup.rules, longest=16), game.scores, strict=True)
    title = words("menu.standing", game=words(f"game.{setup.rules.game}"), hand=game.hand)
    return title, ", ".join(f"{name} {score}" for name, score in sides)


def resume(app: App, game: Unfinished) -> None:
    sit_down(app, game.resume())


class UnfinishedScene(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = list(islice(app.club.unfinished(), _LISTED))
        self.size = (640, 176 + _ROW * len(self._games))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        panel = self.panel(canvas)
        for place, game in enumerate(self._games):
            title, score = describe(game, self.words.language)
            rect = FRect(panel.left + 40, panel.top + 88 + _ROW * place, panel.width - 80, 70)
            controls.button(title, rect, partial(resume, self.app, game), size=20, note=score)
        controls.button(self.words("setup.back"), self.last_button(canvas), self.back)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel = self.panel(canvas)
        canvas.text(self.words("menu.unfinished"), TITLE, (panel.centerx, panel.top + 44))
