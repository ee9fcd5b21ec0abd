"""The menu over the table."""

from pygame import FRect

from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED
from game.ui.paint.lettering import Style
from game.ui.scenes.dialogs import TITLE, Dialog, HelpScene
from game.ui.scenes.settings import SettingsScene


class PauseScene(Dialog):
    size = (420, 424)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words, panel = self.app, self.words, self.panel(canvas)
        entries = (
            ("pause.resume", self.back),
            ("menu.rules", lambda: app.push(HelpScene(app))),
            ("menu.settings", lambda: app.push(SettingsScene(app))),
            ("pause.main_menu", app.home),
            ("menu.quit", app.quit),
        )
        for place, (key, press) in enumerate(entries):
            rect = FRect(panel.left + 50, panel.top + 108 + 59 * place, panel.width - 100, 49)
            controls.button(words(key), rect, press, Look.PLAIN if place else Look.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel = self.panel(canvas)
        canvas.text(self.words("pause.title"), TITLE, (panel.centerx, panel.top + 42))
        note = self.words("pause.saved" if self.app.club.saving else "pause.not_saved")
        canvas.text(note, Style(16, FADED), (panel.centerx, panel.top + 80), width=panel.width - 30)
