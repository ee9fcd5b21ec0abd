"""Help during a hand: the hint, the counting board and the planner."""

from functools import partial

from pygame import FRect

from game.coach.advice import Advice, Chances, advise, estimates
from game.engine.view import View
from game.play.jobs import Job
from game.play.session import Session
from game.storage.formats.preferences import is_offered
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.table.layers.arrows import draw_move
from game.ui.table.panels import hint
from game.ui.table.panels.counting import CountingBoard
from game.ui.table.panels.planner import draw_planner
from game.ui.table.table import Panel, Table
from game.ui.table.tile_input import TileInput
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_KEYS: dict[Input, str] = {
    Command.HINT: "hints",
    Command.COUNT: "counting",
    Command.PLAN: "planner",
}


class Aids:
    """Every answer belongs to the view it was asked about, and goes when that view does."""

    def __init__(self, app: App, session: Session, table: Table, tile_input: TileInput) -> None:
        self._app, self._session, self._table, self._tile_input = app, session, table, tile_input
        self._hint: Job[Advice] | None = None
        self._page = 0
        self._guess: Job[Chances] | None = None

    @property
    def state(self) -> tuple[tuple[str, bool], ...]:
        """Each aid that this table has, and whether it can be used now."""
        table, people = self._table, len(self._session.setup.humans)
        can_hint = bool(table.view.plays) and self._session.first_look_for is None
        usable = {"planner": True} if table.view.rules.zone_of(0) is not None else {}
        usable |= {"counting": True, "hints": can_hint}
        return tuple(
            (aid, now)
            for aid, now in usable.items()
            if is_offered(getattr(table.preferences, aid), people)
        )

    @property
    def advice(self) -> Advice | None:
        return self._hint.answer if self._hint and self._is_current(self._hint.args) else None

    def build(self, controls: Controls) -> None:
        app, table, state = self._app, self._table, self.state
        for place, (aid, now) in enumerate(state, -len(state)):
            rect = table.regions.margin_button(place, right=True)
            look = ButtonStyle.CHOSEN if aid == self._open_panel else ButtonStyle.PLAIN
            press = partial(self._use, aid) if now else None
            controls.button(table.words(f"aid.{aid}"), rect, press, look, 15)
        if self._open_panel == "counting" and (panel := table.regions.panel):
            on = table.preferences.estimates == "on"
            rect = FRect(panel.left + 14, panel.bottom - 44, panel.width - 28, 34)
            label = table.words("counting.hide" if on else "counting.show")
            press = partial(app.prefer, "estimates", "off" if on else "on")
            controls.button(label, rect, press, size=15)

    def handle(self, action: Input) -> bool:
        if (_KEYS.get(action), True) in self.state:
            self._use(_KEYS[action])
        elif action in _KEYS and _KEYS[action] not in dict(self.state):
            self._table.say(self._table.words("aid.off"))
        return action in _KEYS

    def update(self) -> None:
        table = self._table
        if self._open_panel and (self._open_panel, True) not in self.state:
            self._show_panel(None)
        if self._hint and self._hint.failed:
            table.say(table.words("advice.failed"), refusal=True)
        if self._hint and (self._hint.failed or not self._is_current(self._hint.args)):
            self._hint.drop()
            self._hint = None
        if (best := self.advice.best if self.advice else None) != table.suggested:
            table.suggested, table.notice = best, None if best else table.notice
            self._app.redraw()
        board = table.panel
        if isinstance(board, CountingBoard) and (found := self._chances()) != board.chances:
            board.chances = found
            self._app.redraw()

    def draw(self, canvas: Canvas) -> None:
        if advice := self.advice:
            draw_move(canvas, self._table, advice.best)
            hint.draw_hint(canvas, self._table.regions.card, self._table.words, advice, self._page)

    @property
    def _open_panel(self) -> str | None:
        if isinstance(self._table.panel, CountingBoard):
            return "counting"
        return "planner" if self._table.panel is draw_planner else None

    def _is_current(self, asked: tuple[object, ...]) -> bool:
        return asked[0] == self._table.view

    def _chances(self) -> tuple[View, Chances] | None:
        view = self._table.view
        if self._table.preferences.estimates == "off" or view.seat is None or view.result:
            return None
        if not self._guess or not self._is_current(self._guess.args):
            self._guess = Job(self._app.profile.executor, estimates, view)
        return (view, found) if (found := self._guess.answer) else None

    def _use(self, aid: str) -> None:
        if aid != "hints":
            panel = CountingBoard() if aid == "counting" else draw_planner
            self._show_panel(None if aid == self._open_panel else panel)
            return
        self._tile_input.send_home()  # or the zones, and Enter, would answer for the tile in hand
        if advice := self.advice:
            self._page = (self._page + 1) % hint.pages(advice)
        elif not self._hint:
            self._table.skip()
            self._table.say(self._table.words("advice.thinking"))
            self._session.mark_assisted()
            self._hint, self._page = Job(self._app.profile.executor, advise, self._table.view), 0

    def _show_panel(self, panel: Panel | None) -> None:
        self._table.panel = panel
        self._table.fit(self._app.canvas)
        self._app.rebuild()
