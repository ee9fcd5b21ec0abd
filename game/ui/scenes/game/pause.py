"""The menu over the table."""

from collections.abc import Callable

from pygame import FRect

from game.engine.setup import Setup
from game.play.session import Session
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.scene import Scene
from game.ui.scenes.dialogs import ConfirmScene, NamingScene
from game.ui.scenes.game.change_players import ChangePlayersScene
from game.ui.scenes.game.score_pad import ScorePadScene
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.table.table import Table
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class PauseScene(Dialog):
    size = (600, 512)

    def __init__(
        self, app: App, session: Session, table: Table, review: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._session, self._table, self._review = session, table, review
        self._copied = False

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, session, words, panel = self.app, self._session, self.words, self.panel(canvas)

        def opens(scene: Callable[[], Scene]) -> Callable[[], None]:
            return lambda: app.push(scene())

        players = opens(
            lambda: ChangePlayersScene(
                app, session.setup, self._reseat, in_a_hand=not session.view.result
            )
        )
        entries = (
            ("pause.resume", self.back),
            ("review.title", self._review if self._table.view.results else None),
            ("pad.title", opens(lambda: ScorePadScene(app, session.view, session.series))),
            ("pause.players", None if self._table.view.game_result else players),
            ("pause.copy", opens(lambda: NamingScene(app, words("pause.copy"), "", self._copy))),
            ("menu.rules", opens(lambda: HelpScene(app))),
            ("menu.settings", opens(lambda: SettingsScene(app))),
            ("pause.main_menu", lambda: self._leave(app.home)),
            ("menu.quit", lambda: self._leave(app.quit)),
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
        panel, saving = self.panel(canvas), self.app.profile.saved_games.saving
        key = "pause.copied" if self._copied else "pause.saved" if saving else "pause.not_saved"
        at = (panel.centerx, panel.top + 88)
        canvas.text(self.words(key), TextStyle(17, FADED), at, width=panel.width - 30)

    def _reseat(self, after: Setup) -> None:
        table, before = self._table, self._session.setup
        table.players = Players(self.app.profile.language, after)
        self._session.reseat(after.seats)
        said = [
            table.words(
                "players.person" if after.seats[seat].is_human else "players.computer",
                seat=seat,
                level=self.words(f"player.{after.seats[seat].player}"),
            )
            for seat in before.players_changed_in(after)
        ]
        if said and not table.view.result:
            table.say(" ".join(said), lasting=True)
        self.back()

    def _copy(self, title: str) -> None:
        self._copied = self.app.profile.saved_games.keep_copy(self._session, title)

    def _leave(self, go: Callable[[], None]) -> None:
        if self.app.profile.saved_games.saving or self._copied:
            go()
        else:
            question, deed = self.words("pause.lose"), self.words("pause.leave")
            self.app.push(ConfirmScene(self.app, question, deed, go))
