"""The end of a game, and what to do next."""

from collections.abc import Callable

from pygame import FRect

from game.engine.setup import Setup
from game.engine.view import View
from game.play.series import Series
from game.text import narration
from game.ui.app import App
from game.ui.inputs import Input, PointerDown
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, GOLD
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.scenes.game.series_summary import SeriesSummaryScene
from game.ui.scenes.menus.partners import PartnersScene
from game.ui.table.layers.score_pad import draw_pad
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import TITLE, Dialog
from game.ui.widgets.tooltip import explain

_CONFETTI_SECONDS = 5


class GameOverScene(Dialog):
    size = (860, 640)

    def __init__(self, app: App, view: View, series: Series) -> None:
        super().__init__(app)
        self._view, self._series = view, series
        self._players = Players(app.profile.language, series.setup)
        assert view.game_result is not None
        self._result = view.game_result
        humans = set(series.setup.humans)
        cheered = not humans or humans & set(view.rules.sides[self._result.side])
        party = bool(cheered) and app.profile.preferences.motion == "full"
        self._party_ends = app.clock() + _CONFETTI_SECONDS * party

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, series = self.app, self._series
        entries: list[tuple[str, Callable[[], None]]] = [
            ("over.table", self.back),
            ("over.end", lambda: app.push(SeriesSummaryScene(app, series))),
            ("partners.change", lambda: app.push(PartnersScene(app, series.setup, self._play))),
            ("over.rematch", lambda: self._play(series.setup)),
        ]
        if not self._view.rules.has_partners:
            del entries[2]
        for place, (key, press) in enumerate(entries):
            rect = self.last_button(canvas).inflate(-6, 0)
            rect.x += 204 * (place - (len(entries) - 1) / 2)
            look = ButtonStyle.MAIN if key == "over.rematch" else ButtonStyle.PLAIN
            controls.button(self.words(key), rect, press, look)

    def handle(self, action: Input) -> None:
        if isinstance(action, PointerDown):
            self._party_ends = min(self._party_ends, self.app.clock())
        super().handle(action)

    def covered(self) -> None:
        self._party_ends = min(self._party_ends, self.app.clock())

    def moving_until(self) -> float:
        return self._party_ends

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel, words = self.panel(canvas), self._players.words
        rules, result = self._view.rules, self._result
        x, room, top = panel.centerx, panel.width - 48, panel.top + 104
        won = narration.game_won(words, rules, result)
        if result.pollona:
            style = TextStyle(64, GOLD, "BoldItalic")
            called = canvas.text(words("word.pollona.said"), style, (x, panel.top + 56))
            explain(canvas, words, called, "pollona")
            canvas.text(won, TextStyle(24, face="Bold"), (x, panel.top + 118), width=room)
            canvas.text(
                words("game.pollona", count=result.games), TextStyle(18, FADED), (x, top + 46)
            )
            top += 76
        else:
            canvas.text(won, TITLE, (x, panel.top + 54), width=room)
        sheet = FRect(x - 290, top, 580, panel.bottom - 136 - top)
        draw_pad(canvas, sheet, words, rules, self._view.results, size=22)
        sides = zip(narration.side_names(words, rules, 20), self._series.tally, strict=True)
        tally = words("over.tally", tally="  ·  ".join(f"{name} {games}" for name, games in sides))
        canvas.text(tally, TextStyle(19), (x, panel.bottom - 104), width=room)

    def draw_panel(self, canvas: Canvas) -> None:
        """Confetti falls behind it, and leaves the score readable."""
        progress = 1 - (self._party_ends - self.app.clock()) / _CONFETTI_SECONDS
        draw_confetti(canvas, progress, 420 if self._result.pollona else 140)
        super().draw_panel(canvas)

    def _play(self, setup: Setup) -> None:
        self.app.navigator.rematch(self._series, setup)
