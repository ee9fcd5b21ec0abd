"""Scenes that lie over another: their frame, notices, and simple questions."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.profile.notices import Offer
from game.ui.app import App
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import TextStyle
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog


class NoticeScene(Dialog):
    size = (800, 330)

    def __init__(self, app: App, notice: str) -> None:
        super().__init__(app)
        self.notice = notice

    def build(self, controls: Controls, canvas: Canvas) -> None:
        controls.button(
            self.words("notice.ok"), self.last_button(canvas), self.back, ButtonStyle.MAIN
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        room = self.panel(canvas).inflate(-64, -112).move(0, -34)
        canvas.paragraph(self.notice, TextStyle(19), room, "center")


class RestoreScene(NoticeScene):
    def __init__(self, app: App, notice: str, offer: Offer) -> None:
        super().__init__(app, notice)
        self._offer = offer

    def build(self, controls: Controls, canvas: Canvas) -> None:
        (left, right), (accept, decline) = self.last_two(canvas), self._offer
        controls.button(self.words("notice.no_copy"), left, partial(self._answer, decline))
        use = self.words("notice.use_copy")
        controls.button(use, right, partial(self._answer, accept), ButtonStyle.MAIN)

    def back(self) -> None:
        """A stray Escape mustn't cost a game."""

    def _answer(self, how: Callable[[], None]) -> None:
        how()
        self.app.pop()


class ConfirmScene(NoticeScene):
    """Before something that can't be undone. Enter and Escape both decline."""

    def __init__(self, app: App, question: str, deed: str, do: Callable[[], None]) -> None:
        super().__init__(app, question)
        self._deed, self._do = deed, do

    def build(self, controls: Controls, canvas: Canvas) -> None:
        left, right = self.last_two(canvas)
        controls.button(self.words("notice.cancel"), left, self.back, ButtonStyle.MAIN)
        controls.button(self._deed, right, self._agree)

    def _agree(self) -> None:
        self.back()
        self._do()


class NamingScene(Dialog):
    size = (560, 250)

    def __init__(self, app: App, title: str, name: str, take: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._name, self._take = title, name, take

    def build(self, controls: Controls, canvas: Canvas) -> None:
        panel, words = self.panel(canvas), self.words
        rect = FRect(0, 0, 420, 48).move_to(center=(panel.centerx, panel.top + 116))
        controls.field(self._name, words("saves.name_hint"), rect, self._typed)
        left, right = self.last_two(canvas)
        controls.button(words("notice.cancel"), left, self.back)
        controls.button(words("saves.save"), right, self._done, ButtonStyle.MAIN)
        controls.start_typing()

    def left_field(self, how: Command) -> None:
        self._done() if how is Command.CONFIRM else self.back()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.draw_title(canvas, self._title)

    def _typed(self, name: str) -> None:
        self._name = name

    def _done(self) -> None:
        self.back()
        self._take(self._name.strip())
