"""The menu over the table."""

from collections.abc import Callable

from pygame import FRect

from game.coach.advice import can_advise
from game.engine.setup import Setup
from game.profile.open_game import OpenGame
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED
from game.ui.paint.text_sprites import TextStyle
from game.ui.scene import Scene
from game.ui.scenes.dialogs import NamingScene
from game.ui.scenes.game.change_players import ChangePlayersScene
from game.ui.scenes.game.score_pad import ScorePadScene
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class PauseScene(Dialog):
    size = (600, 512)

    def __init__(self, app: App, game: OpenGame) -> None:
        super().__init__(app)
        self._game = game

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, hot_seat, words, panel = self.app, self._game.hot_seat, self.words, self.panel(canvas)
        view, navigator = hot_seat.view, app.navigator

        def opens(scene: Callable[[], Scene]) -> Callable[[], None]:
            return lambda: app.push(scene())

        players = opens(
            lambda: ChangePlayersScene(app, hot_seat.setup, self._reseat, in_a_hand=not view.result)
        )
        entries = (
            ("pause.resume", self.back),
            (
                "review.title",
                navigator.review_game if view.results and can_advise(view.rules) else None,
            ),
            ("pad.title", opens(lambda: ScorePadScene(app, view, hot_seat.series))),
            ("pause.players", None if view.game_result else players),
            (
                "pause.copy",
                opens(
                    lambda: NamingScene(app, words("pause.copy"), "", self._game.autosave.save_copy)
                ),
            ),
            ("menu.rules", opens(lambda: HelpScene(app))),
            ("menu.settings", opens(lambda: SettingsScene(app))),
            ("pause.main_menu", navigator.main_menu),
            ("menu.quit", navigator.quit),
        )
        for place, (key, press) in enumerate(entries):
            row, column = divmod(place + bool(place), 2)
            rect = FRect(panel.left + 40 + 266 * column, panel.top + 124 + 72 * row, 254, 60)
            rect.width += 266 * (not place)
            controls.button(
                words(key), rect, press, ButtonStyle.PLAIN if place else ButtonStyle.MAIN, 19
            )

    def update(self) -> None:
        self.app.navigator.show_notice()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self.words("pause.title"))
        panel, saving = self.panel(canvas), self._game.autosave.working
        key = (
            "pause.copied"
            if self._game.autosave.copied
            else "pause.saved"
            if saving
            else "pause.not_saved"
        )
        at = (panel.centerx, panel.top + 88)
        canvas.text(self.words(key), TextStyle(17, FADED), at, width=panel.width - 30)

    def _reseat(self, setup: Setup) -> None:
        self._game.hot_seat.reseat(setup.seats)
        self.back()  # so that the table can announce it
