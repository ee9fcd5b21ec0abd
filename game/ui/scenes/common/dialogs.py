"""Notices and simple questions, shown over another scene."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.notices import Offer
from game.ui.app import App
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.widgets.boxes import centred
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.theme import BUTTON_HEIGHT, MESSAGE, WIDE_GAP

_NOTICE_WIDTH, _LARGE_NOTICE_WIDTH = 840, 1040
_SHORTEST, _FRAME_HEIGHT = 300, 140


class NoticeScene(Dialog):
    """A message, with a button to close it. It grows to hold a long one."""

    def __init__(self, app: App, notice: str) -> None:
        super().__init__(app)
        self.notice = notice

    def panel(self, canvas: Canvas) -> FRect:
        width = _LARGE_NOTICE_WIDTH if canvas.large_text else _NOTICE_WIDTH
        height = wrapped_height(canvas, self.notice, MESSAGE, width - 2 * WIDE_GAP) + _FRAME_HEIGHT
        return centred(canvas.rect, width, min(max(height, _SHORTEST), canvas.page.height))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas)
        controls.paragraph(self.notice, MESSAGE, body, "center")
        self._add_buttons(controls, footer)

    def _add_buttons(self, controls: Controls, footer: FRect) -> None:
        self.add_answers(controls, footer, (self.words("notice.ok"), self.back))


class RestoreScene(NoticeScene):
    """The offer of the last good copy of a damaged file."""

    def __init__(self, app: App, notice: str, offer: Offer) -> None:
        super().__init__(app, notice)
        self._offer = offer

    def back(self) -> None:
        """A stray Escape mustn't cost a game."""

    def _add_buttons(self, controls: Controls, footer: FRect) -> None:
        decline = (self.words("notice.no_copy"), partial(self._answer, self._offer.decline))
        accept = (self.words("notice.use_copy"), partial(self._answer, self._offer.accept))
        self.add_answers(controls, footer, decline, accept)

    def _answer(self, how: Callable[[], None]) -> None:
        how()
        self.app.pop()


class ConfirmScene(NoticeScene):
    """A question before something that can't be undone. Enter and Escape both decline."""

    def __init__(
        self, app: App, question: str, deed: str, do: Callable[[], None], decline: str = ""
    ) -> None:
        """`deed` is the label of the button that agrees, and `decline` replaces Cancel."""
        super().__init__(app, question)
        self._label, self._do, self._decline = deed, do, decline

    def _add_buttons(self, controls: Controls, footer: FRect) -> None:
        cancel = (self._decline or self.words("notice.cancel"), self.back)
        self.add_answers(controls, footer, cancel, (self._label, self._agree), main=0)

    def _agree(self) -> None:
        self.back()
        self._do()


class NamingScene(Dialog):
    """Asks for the name of a saved game, and gives it to `take`."""

    size = (560, 250)

    def __init__(self, app: App, title: str, name: str, take: Callable[[str], None]) -> None:
        super().__init__(app)
        self._title, self._name, self._take = title, name, take

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, self._title)
        line = centred(body, 420, BUTTON_HEIGHT)
        controls.field(self._name, words("saves.name_hint"), line, self._typed, selected=True)
        cancel, save = (words("notice.cancel"), self.back), (words("saves.save"), self._done)
        self.add_answers(controls, footer, cancel, save)

    def left_field(self, how: Command) -> None:
        if how is Command.CONFIRM:
            self._done()
        else:
            self.back()

    def _typed(self, name: str) -> None:
        self._name = name

    def _done(self) -> None:
        self.back()
        self._take(self._name.strip())
