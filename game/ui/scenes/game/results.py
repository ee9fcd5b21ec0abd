"""The end of a hand."""

from collections.abc import Callable

from pygame import FRect

from game.play.session import Session
from game.text import narration
from game.ui.app import App
from game.ui.inputs import Command, Input
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import INK, RED_INK
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.game.at_table import AtTable
from game.ui.scenes.game.game_over import GameOverScene
from game.ui.table.table import Table
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_paper
from game.ui.widgets.tooltip import explain


class HandEndScene(AtTable):
    """The count goes on a slip of paper beside the rack, so that the whole table stays in view."""

    def __init__(
        self,
        app: App,
        session: Session,
        table: Table,
        review: Callable[[], None],
        play_on: Callable[[], None],
        open_game: Callable[[Session], None],
    ) -> None:
        super().__init__(app, session, table, review)
        self._play_on, self._open_game = play_on, open_game

    def build(self, controls: Controls, canvas: Canvas) -> None:
        super().build(controls, canvas)
        card = self.table.regions.result_card
        rect = FRect(card.right - 156, card.top + 10, 144, 50)
        if self.session.practice:
            controls.button(
                self.words("review.return"), rect.move(0, 19), self.back, ButtonStyle.MAIN
            )
            return
        controls.button(
            self.words("review.title"),
            FRect(rect.left, rect.bottom + 6, 144, 34),
            self.review,
            size=16,
        )
        if self.table.view.game_result:
            controls.button(self.words("table.final_score"), rect, self._finish, ButtonStyle.MAIN)
        else:
            controls.button(self.words("table.next_hand"), rect, self._next_hand, ButtonStyle.MAIN)

    def handle(self, action: Input) -> None:
        if action is Command.REVIEW and not self.session.practice:
            self.review()
        else:
            super().handle(action)

    def draw_extras(self, canvas: Canvas) -> None:
        view, words, card = self.table.view, self.words, self.table.regions.result_card
        assert view.result is not None
        draw_paper(canvas, card)
        result, left, room = view.result, card.left + 16, card.width - 184
        headline, red = narration.headline(words, result), TextStyle(24, RED_INK, "BoldItalic")
        called = canvas.text(headline, red, (left, card.top + 23), "midleft")
        explain(canvas, words, called, narration.ending(result))
        after = called.width + 12
        plain, bold = TextStyle(17, INK), TextStyle(18, INK, "Bold")
        for text, style, indent, y in (
            (narration.award(words, view.rules, result), bold, after, 25),
            (narration.verdict(words, result), plain, 0, 55),
        ):
            canvas.text(text, style, (left + indent, card.top + y), "midleft", room - indent)
        lower = FRect(left, card.top + 67, room, 38)
        canvas.paragraph(narration.the_count(words, result), bold, lower, "midleft")

    def _next_hand(self) -> None:
        self.session.deal()
        self._play_on()

    def _finish(self) -> None:
        self.app.push(GameOverScene(self.app, self.session, self._open_game))
