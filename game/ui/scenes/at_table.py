"""What every scene at the table has: the session, the table that follows it, Menu and Log."""

from functools import partial

from pygame import FRect

from game.play.session import Session
from game.text.words import Words
from game.ui.app import App, Scene
from game.ui.buttons import Look
from game.ui.company import Company
from game.ui.controls import Controls
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.scenes.pause import PauseScene
from game.ui.scenes.score import ScoreScene
from game.ui.table.log import Log
from game.ui.table.table import Table


class AtTable(Scene):
    def __init__(self, app: App, session: Session, table: Table) -> None:
        super().__init__(app)
        self.session, self.table = session, table

    @property
    def words(self) -> Words:
        return self.table.words

    def build(self, controls: Controls, canvas: Canvas) -> None:
        self._fit(canvas)
        corner = FRect(canvas.rect.right - 96, 12, 84, 40)
        look = Look.CHOSEN if self.table.panel else Look.PLAIN
        controls.button(self.words("table.log"), corner.move(-92, 0), self._toggle_log, look, 16)
        controls.button(self.words("table.menu"), corner, self.back, size=16)
        controls.button(self.words("pad.title"), self.table.frame.pad, self._score, Look.UNSEEN)
        if panel := self.table.frame.panel:
            for key, way in (("table.earlier", -1), ("table.later", 1)):
                middle = (panel.centerx + 68 * way, panel.bottom - Log.FOOT / 2)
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
        self.app.push(PauseScene(self.app, self.session, self.table))

    def moving_until(self) -> float:
        return self.table.moving_until

    def draw(self, canvas: Canvas) -> None:
        self._fit(canvas)  # the window or the settings may have changed while a dialog was on top
        self.table.draw(canvas)

    def _fit(self, canvas: Canvas) -> None:
        club, table, frame = self.app.club, self.table, self.table.frame
        if table.words.language != club.language:
            table.company, table.notice = Company(club.language, self.session.setup), None
        if (frame.window, frame.scale, table.liked) != (canvas.rect, canvas.scale, canvas.liked):
            table.fit(canvas)
        if not table.view.game_result or table.shot().counted:
            table.tally = self.session.tally

    def _score(self) -> None:
        self.table.skip()
        self.app.push(ScoreScene(self.app, self.session))

    def _turn_log(self, way: int) -> None:
        if isinstance(self.table.panel, Log):
            self.table.panel.turn(way)

    def _toggle_log(self) -> None:
        self.table.panel = None if self.table.panel else Log()
        self.table.fit(self.app.canvas)
        self.app.rebuild()
