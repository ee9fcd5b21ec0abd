"""The scene of a practice hand, opened from a review."""

from dataclasses import replace

from pygame import FRect

from game.coach.advice import RatedMove
from game.engine.events import Events, Played
from game.judging.review import review_text
from game.play.practice import Practice
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.game.game import GameScene
from game.ui.table.panels.options import OptionsPanel
from game.ui.table.state import TableState
from game.ui.widgets.boxes import FILL, column, inset
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class PracticeScene(GameScene):
    """A game of one hand, which leads back to the review and says how a second try compares."""

    back_phrase = "setup.back"

    def __init__(self, app: App, practice: Practice) -> None:
        self._practice = practice
        self._second_try: RatedMove | None = None  # until its verdict is dismissed
        super().__init__(app, practice.hot_seat)
        self.say(self.words("review.practice"), lasting=True)
        practice.hot_seat.listen(self._comment)

    @property
    def can_review(self) -> bool:
        return False

    @property
    def has_side_panel(self) -> bool:
        return self._second_try is not None or super().has_side_panel

    def table_state(self) -> TableState:
        state, advice = replace(super().table_state(), practice=True), self._practice.advice
        if self._second_try is None or advice is None or self._aids.in_side_panel:
            return state
        verdict = review_text.second_try(self.words, self._second_try)
        return replace(state, side_panel=OptionsPanel(verdict, advice, self._second_try.play))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        if self._second_try and not self._aids.in_side_panel:
            foot = column(inset(self.regions.panel, 10, 8), [FILL, 38])[-1]
            controls.button(self.words("notice.ok"), foot, self._dismiss, size=16)

    def add_result_buttons(self, controls: Controls, rect: FRect) -> None:
        controls.button(self.words("review.return"), rect, self.back, ButtonStyle.MAIN)

    def back(self) -> None:
        self.app.pop()

    def _comment(self, events: Events) -> None:
        laid_a_tile = any(isinstance(event, Played) for event in events)
        if laid_a_tile and (weighed := self._practice.second_try()):
            self._second_try = weighed
            self.app.rebuild()

    def _dismiss(self) -> None:
        self._second_try = None
