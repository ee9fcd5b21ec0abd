"""The end of a hand, and the end of a game."""

from collections.abc import Callable

from pygame import FRect

from game.play.session import Session
from game.text import story
from game.text.words import Words
from game.ui.app import App
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.inputs import Input, Press
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, GOLD, INK, RED_INK
from game.ui.paint.confetti import draw_confetti
from game.ui.paint.lettering import Style
from game.ui.scenes.at_table import AtTable
from game.ui.scenes.dialogs import TITLE, Dialog, tell_notices
from game.ui.table.pad import draw_pad, draw_paper
from game.ui.table.table import Table

_CONFETTI_SECONDS = 5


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
        after = canvas.text(headline, red, (left, card.top + 23), "midleft").width + 12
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
        self.app.push(GameOverScene(self.app, self.session, self.words, self._sit_down))


class GameOverScene(Dialog):
    size = (720, 640)

    def __init__(
        self, app: App, session: Session, words: Words, sit_down: Callable[[Session], None]
    ) -> None:
        super().__init__(app)
        self._session, self._words, self._sit_down = session, words, sit_down
        self._view = view = session.view
        assert view.game_result is not None
        self._result = view.game_result
        humans = set(session.setup.humans)
        cheered = not humans or humans & set(view.rules.sides[self._result.side])
        party = bool(cheered) and app.club.preferences.motion == "full"
        self._party_ends = app.clock() + _CONFETTI_SECONDS * party

    @property
    def words(self) -> Words:
        return self._words

    def build(self, controls: Controls, canvas: Canvas) -> None:
        middle, words = self.last_button(canvas), self.words
        controls.button(words("over.table"), middle.move(-216, 0), self.back)
        controls.button(words("pause.main_menu"), middle, self.app.home)
        controls.button(words("over.rematch"), middle.move(216, 0), self._rematch, Look.MAIN)

    def handle(self, action: Input) -> None:
        if isinstance(action, Press):
            self._party_ends = min(self._party_ends, self.app.clock())
        super().handle(action)

    def moving_until(self) -> float:
        return self._party_ends

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        panel, words, rules, result = self.panel(canvas), self.words, self._view.rules, self._result
        x, room, top = panel.centerx, panel.width - 48, panel.top + 104
        won = story.game_won(words, rules, result)
        if result.pollona:
            canvas.text(words("call.pollona"), Style(64, GOLD, "BoldItalic"), (x, panel.top + 56))
            canvas.text(won, Style(24, face="Bold"), (x, panel.top + 118), width=room)
            canvas.text(words("game.pollona", count=result.games), Style(18, FADED), (x, top + 46))
            top += 76
        else:
            canvas.text(won, TITLE, (x, panel.top + 54), width=room)
        sheet = FRect(panel.left + 90, top, panel.width - 180, panel.bottom - 136 - top)
        draw_pad(canvas, sheet, words, rules, self._view.results, size=22)
        sides = zip(story.side_names(words, rules, 16), self._session.tally, strict=True)
        tally = words("over.tally", tally="  ·  ".join(f"{name} {games}" for name, games in sides))
        canvas.text(tally, Style(19), (x, panel.bottom - 104), width=room)

    def draw_panel(self, canvas: Canvas) -> None:
        """Confetti falls behind it, and leaves the score readable."""
        progress = 1 - (self._party_ends - self.app.clock()) / _CONFETTI_SECONDS
        draw_confetti(canvas, progress, 420 if self._result.pollona else 140)
        super().draw_panel(canvas)

    def _rematch(self) -> None:
        self._sit_down(self.app.club.start(self._session.setup, self._session.tally))
