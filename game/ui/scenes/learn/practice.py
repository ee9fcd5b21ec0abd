"""The scene of a practice hand, opened from a review."""

from dataclasses import replace

from pygame import FRect

from game.engine.events import Events, Played
from game.learn import review_text
from game.learn.practice import Practice
from game.ui.app import App
from game.ui.scenes.game.game import GameScene
from game.ui.table.state import TableState
from game.ui.widgets.boxes import centred
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls


class PracticeScene(GameScene):
    """A game of one hand, which leads back to the review and says how a second try compares."""

    back_phrase = "setup.back"

    def __init__(self, app: App, practice: Practice) -> None:
        super().__init__(app, practice.hot_seat)
        self._practice = practice
        self.say(self.words("review.practice", seat=self.home), lasting=True)
        practice.hot_seat.listen(self._comment)

    @property
    def can_review(self) -> bool:
        return False

    def table_state(self) -> TableState:
        return replace(super().table_state(), practice=True)

    def add_result_buttons(self, controls: Controls, rect: FRect) -> None:
        controls.button(
            self.words("review.return"), centred(rect, height=50), self.back, ButtonStyle.MAIN
        )

    def back(self) -> None:
        self.app.pop()

    def _comment(self, events: Events) -> None:
        laid_a_tile = any(isinstance(event, Played) for event in events)
        if laid_a_tile and (weighed := self._practice.second_try()):
            self.say(review_text.second_try(self.words, weighed), lasting=True)
