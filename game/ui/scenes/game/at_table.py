"""What the scenes of a game share: its session, the score pad, Menu and Log."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.play.session import Session
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.scenes.game.pause import PauseScene
from game.ui.scenes.game.score_pad import ScorePadScene
from game.ui.scenes.table_scene import TableScene
from game.ui.table.panels.move_log import MoveLog
from game.ui.table.table import Table
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class AtTable(TableScene):
    def __init__(
        self, app: App, session: Session, table: Table, review: Callable[[], None]
    ) -> None:
        super().__init__(app, table)
        self.session, self.review = session, review

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        self._write_tally()
        corner = FRect(canvas.rect.right - 96, 12, 84, 40)
        logging = isinstance(self.table.panel, MoveLog)
        look = ButtonStyle.CHOSEN if logging else ButtonStyle.PLAIN
        controls.button(self.words("table.log"), corner.move(-92, 0), self._toggle_log, look, 16)
        controls.button(
            self.words("setup.back" if self.session.practice else "table.menu"),
            corner,
            self.back,
            size=16,
        )
        controls.button(
            self.words("pad.title"), self.table.regions.pad, self._score, ButtonStyle.UNSEEN
        )
        if logging and (panel := self.table.regions.panel):
            for key, way in (("table.earlier", -1), ("table.later", 1)):
                middle = (panel.centerx + 68 * way, panel.bottom - MoveLog.FOOT / 2)
                rect = FRect(0, 0, 128, 34).move_to(center=middle)
                controls.button(self.words(key), rect, partial(self._turn_log, way), size=15)

    def handle(self, action: Input) -> None:
        if action is Command.LOG:
            self._toggle_log()
        elif action in (Command.EARLIER, Command.LATER):
            self._turn_log(1 if action is Command.LATER else -1)
        elif action is Command.SCORE:
            self._score()
        else:
            super().handle(action)

    def back(self) -> None:
        if self.session.practice:
            self.app.pop()
        else:
            self.app.push(PauseScene(self.app, self.session, self.table, self.review))

    def _write_tally(self) -> None:
        if not self.table.view.game_result or self.table.snapshot().counted:
            self.table.tally = self.session.series.tally

    def _score(self) -> None:
        self.table.skip()
        self.app.push(ScorePadScene(self.app, self.session.view, self.session.series))

    def _turn_log(self, way: int) -> None:
        if isinstance(self.table.panel, MoveLog):
            self.table.panel.turn(way)

    def _toggle_log(self) -> None:
        self.table.panel = None if isinstance(self.table.panel, MoveLog) else MoveLog()
        self.table.fit(self.app.canvas)
        self.app.rebuild()
