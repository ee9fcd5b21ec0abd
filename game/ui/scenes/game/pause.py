"""The pause menu, which opens over the table."""

from collections.abc import Callable
from math import ceil

from game.coach.advice import can_advise
from game.engine.setup import Setup
from game.saves.open_game import OpenGame
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.dialogs import NamingScene
from game.ui.scenes.game.change_players import ChangePlayersScene
from game.ui.scenes.night.summary import NightSummaryScene
from game.ui.scenes.phones.who_is_here import WhoIsHereScene
from game.ui.scenes.settings.help import HelpScene
from game.ui.scenes.settings.settings import SettingsScene
from game.ui.widgets.boxes import FILL, column, grid
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import LINE, NOTE

_RESUME_HEIGHT = 60


class PauseScene(Dialog):
    """Says whether the game is saved, and offers what can be done away from the table."""

    size = (680, 580)

    def __init__(self, app: App, game: OpenGame) -> None:
        super().__init__(app)
        self._game, self._copied = game, False

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, entries = self.words, self._entries()
        body, footer = self.add_frame(controls, canvas, words("pause.title"))
        heights = [LINE, _RESUME_HEIGHT, _RESUME_HEIGHT, FILL]
        status, resume, phone, others = column(body.union(footer), heights)
        controls.label(words(self._status_key()), NOTE, status.move(0, -LINE / 2), "center")
        controls.button(words("pause.resume"), resume, self.back, ButtonStyle.MAIN)
        has_people = bool(self._game.hot_seat.setup.humans)
        who_is_here = self._show_who_is_here if has_people else None
        controls.button(words("phones.title"), phone, who_is_here)
        places = grid(others, 2, ceil(len(entries) / 2))
        for (key, press), rect in zip(entries.items(), places, strict=False):
            controls.button(words(key), rect, press)

    def update(self) -> None:
        self.app.navigator.show_notice()

    def _entries(self) -> dict[str, Callable[[], None] | None]:
        app, hot_seat = self.app, self._game.hot_seat
        view, navigator = hot_seat.view, app.navigator
        can_review = bool(view.results) and can_advise(view.rules)
        entries: dict[str, Callable[[], None] | None] = {
            "review.title": navigator.review_game if can_review else None,
            "pause.players": None if view.game_result else self._change_players,
            "pause.copy": self._name_a_copy,
            "menu.rules": lambda: app.push(HelpScene(app)),
            "menu.settings": lambda: app.push(SettingsScene(app)),
            "over.end": lambda: app.push(NightSummaryScene(app, hot_seat.series)),
            "pause.main_menu": navigator.main_menu,
            "menu.quit": navigator.quit,
        }
        if not app.profile.tonight.includes(hot_seat.series):
            del entries["over.end"]
        if not hot_seat.allows_aids:
            del entries["pause.players"], entries["pause.copy"]
        return entries

    def _status_key(self) -> str:
        if self.app.profile.store.trouble:
            return "pause.not_saved"
        return "pause.copied" if self._copied else "pause.saved"

    def _show_who_is_here(self) -> None:
        self.app.replace(WhoIsHereScene(self.app, self._game.hot_seat))

    def _name_a_copy(self) -> None:
        def save_copy(title: str) -> None:
            self._game.autosave.save_copy(title)
            self._copied = True

        self.app.push(NamingScene(self.app, self.words("pause.copy"), "", save_copy))

    def _change_players(self) -> None:
        self.app.push(ChangePlayersScene(self.app, self._game.hot_seat, self._reseat))

    def _reseat(self, setup: Setup) -> None:
        self._game.hot_seat.reseat(setup.seats)
        self.back()  # so that the table can announce it
