"""The question asked before leaving a game that could not be saved."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.saves.export import export_open_game
from game.saves.open_game import OpenGame
from game.ui.app import App
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.scenes.common.file_dialogs import SaveAsScene
from game.ui.widgets.controls import Controls


class UnsavedGameScene(NoticeScene):
    """Offers to save the game somewhere else. Enter and Escape both stay in the game."""

    def __init__(self, app: App, game: OpenGame, leave: Callable[[], None]) -> None:
        super().__init__(app, app.profile.words("pause.lose"))
        self._game, self._leave = game, leave

    def _add_buttons(self, controls: Controls, footer: FRect) -> None:
        words = self.words
        self.add_answers(
            controls,
            footer,
            (words("notice.cancel"), self.back),
            (words("pause.elsewhere"), self._choose_a_file),
            (words("pause.leave"), self._close_and_leave),
            main=0,
            width=230,
        )

    def _choose_a_file(self) -> None:
        name = self.words(f"game.{self._game.hot_seat.setup.rules.game}")
        write = partial(export_open_game, self._game, notices=self.app.profile.notices)
        self.app.push(SaveAsScene(self.app, name, write, self._leave_saved))

    def _leave_saved(self, _: Path) -> None:
        self.app.pop()
        self._close_and_leave()

    def _close_and_leave(self) -> None:
        self.back()
        self._leave()
