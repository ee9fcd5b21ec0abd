"""What every scene with a table does: it keeps the table fitted, sounding and drawn."""

from game.engine.rules import Rules
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scene import Scene
from game.ui.table.table import Table
from game.ui.widgets.controls import Controls


class TableScene(Scene):
    def __init__(self, app: App, table: Table) -> None:
        super().__init__(app)
        self.table = table

    @property
    def words(self) -> Translator:
        return self.table.words

    @property
    def rules(self) -> Rules:
        return self.table.view.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._fit(canvas)

    def update(self) -> None:
        for sound in self.table.sound_cues.due(self.app.clock()):
            self.app.sound(sound)
        self.app.navigator.show_notice()

    def moving_until(self) -> float:
        return self.table.moving_until

    def draw(self, canvas: Canvas) -> None:
        self._fit(canvas)  # the window or the settings may have changed while a dialog was on top
        self.table.draw(canvas, self.draw_extras)

    def draw_extras(self, canvas: Canvas) -> None:
        """What this scene adds to the table."""

    def _fit(self, canvas: Canvas) -> None:
        language, table, regions = self.app.profile.language, self.table, self.table.regions
        if table.words.language != language:
            table.players, table.notice = table.players.speaking(language), None
        if (regions.window, regions.scale, table.preferences) != (
            canvas.rect,
            canvas.scale,
            canvas.preferences,
        ):
            table.fit(canvas)
