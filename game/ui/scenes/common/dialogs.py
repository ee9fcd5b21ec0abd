"""Notices and simple questions, shown over another scene."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ui.app import App
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.widgets.boxes import centred
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.theme import BUTTON_HEIGHT, MESSAGE, WIDE_GAP

_NOTICE_WIDTH, _LARGE_NOTICE_WIDTH = 840, 1040
_SHORTEST, _FRAME_HEIGHT, _TITLE_HEIGHT = 300, 140, 60


class NoticeScene(Dialog):
    """A message or a question, which grows to hold a long one. Any answer closes it first.

    With no answers it has one that only closes it. Enter gives the `main` answer, and Escape closes
    it with none, unless it `insists`.
    """

    def __init__(
        self,
        app: App,
        notice: str,
        *answers: tuple[str, Callable[[], object]],
        main: int = -1,
        title: str = "",
        insists: bool = False,
    ) -> None:
        super().__init__(app)
        self.notice, self._title, self._main, self._insists = notice, title, main, insists
        self._answers = answers or ((self.words("notice.ok"), nothing),)

    def panel(self, canvas: Canvas) -> FRect:
        width = _LARGE_NOTICE_WIDTH if canvas.large_text else _NOTICE_WIDTH
        height = wrapped_height(canvas, self.notice, MESSAGE, width - 2 * WIDE_GAP) + _FRAME_HEIGHT
        height += _TITLE_HEIGHT if self._title else 0
        return centred(canvas.rect, width, min(max(height, _SHORTEST), canvas.page.height))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas, self._title)
        controls.paragraph(self.notice, MESSAGE, body, "center")
        answers = ((label, partial(self._answer, do)) for label, do in self._answers)
        self.add_answers(controls, footer, *answers, main=self._main, width=230)

    def back(self) -> None:
        if not self._insists:
            self.app.pop()

    def _answer(self, do: Callable[[], object]) -> None:
        self.app.pop()
        do()


def nothing() -> None:
    """Do nothing, as an answer that only closes its question."""


def confirm(app: App, question: str, deed: str, do: Callable[[], object]) -> None:
    """Ask before doing what can't be undone. Enter and Escape both decline."""
    app.push(
        NoticeScene(
            app, question, (app.profile.words("notice.cancel"), nothing), (deed, do), main=0
        )
    )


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
