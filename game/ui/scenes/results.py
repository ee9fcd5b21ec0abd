"""The end of a hand."""

from collections.abc import Callable

from pygame import FRect

from game.play.session import Session
from game.text import story
from game.ui.app import App
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.lettering import Style
from game.ui.paint.tips import explain
from game.ui.scenes.at_table import AtTable
from game.ui.scenes.dialogs import tell_notices
from game.ui.scenes.game_over import GameOverScene
from game.ui.table.pad import draw_paper
from game.ui.table.table import Table


class HandEndScene(AtTable):
    """The count goes on a slip of paper beside the rack, so that the whole table stays in view."""

    def __init__(
        self,
        app: App,
        session: Session,
        table: Table,
        play_on: Callable[[], None],
        sit_down: Callable[[Session], None],
    ) -> None:
        super().__init__(app, session, table)
        self._play_on, self._sit_down = play_on, sit_down

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        card = self.table.frame.result_card
        rect = FRect(0, 0, 144, 56).move_to(midright=(card.right - 12, card.centery))
        if self.table.view.game_result:
            controls.button(self.words("table.final_score"), rect, self._finish, Look.MAIN)
        else:
            controls.button(self.words("table.next_hand"), rect, self._next_hand, Look.MAIN)

    def update(self) -> None:
        tell_notices(self.app)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        view, words, card = self.table.view, self.words, self.table.frame.result_card
        assert view.result is not None
        draw_paper(canvas, card)
        result, left, room = view.result, card.left + 16, card.width - 184
        headline, red = story.headline(words, result), Style(24, RED_INK, "BoldItalic")
        called = canvas.text(headline, red, (left, card.top + 23), "midleft")
        explain(canvas, words, called, story.ending(result))
        after = called.width + 12
        plain, bold = Style(17, INK), Style(18, INK, "Bold")
        for text, style, indent, y in (
            (story.award(words, view.rules, result), bold, after, 25),
            (story.verdict(words, result), plain, 0, 55),
        ):
            canvas.text(text, style, (left + indent, card.top + y), "midleft", room - indent)
        lower = FRect(left, card.top + 67, room, 38)
        canvas.paragraph(story.the_count(words, result), bold, lower, "midleft")

    def _next_hand(self) -> None:
        self.session.deal()
        self._play_on()

    def _finish(self) -> None:
        self.app.push(GameOverScene(self.app, self.session, self._sit_down))
