"""The About tab of How to play: the version, the credit and the licences."""

from pygame import FRect

from game import __version__
from game.storage.licences import licence_lines, licence_names
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.list_models import ListPosition, ListRows
from game.ui.widgets.theme import BODY, LABEL, MESSAGE, SCROLL_BAR_WIDTH, TITLE, WIDE_GAP

_NAMES_SHOWN, _LINES_SHOWN, _LETTERS_IN_A_LINE = 10, 16, 84


class AboutTab:
    """The version and the credit on the left, and a list of licences on the right."""

    def __init__(self, app: App) -> None:
        self._app, self._names, self._position = app, licence_names(), ListPosition(_NAMES_SHOWN)

    def build(self, controls: Controls, rect: FRect) -> None:
        words = self._app.profile.words
        left, right = row(rect, [FILL, 400], WIDE_GAP)
        title, credit, licences = column(left, [60, 130, FILL])
        controls.label(words("about.version", version=__version__), TITLE, title)
        controls.paragraph(words("about.credit"), MESSAGE, credit)
        controls.paragraph(words("about.licences"), MESSAGE, licences)
        rows = ListRows(self._names, _draw_name, self._open, open_on_click=True)
        controls.scroll_list(right, self._position, rows)

    def _open(self, name: str) -> None:
        self._app.push(LicenceScene(self._app, name))


class LicenceScene(Dialog):
    """The text of one licence."""

    size = (1240, 660)

    def __init__(self, app: App, name: str) -> None:
        super().__init__(app)
        self._name, self._lines = name, licence_lines(name, _LETTERS_IN_A_LINE)
        self._position = ListPosition(_LINES_SHOWN)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        body, footer = self.add_frame(controls, canvas, self._name)
        text, bar = row(body, [FILL, SCROLL_BAR_WIDTH])
        controls.scroll_bar(bar, self._position, len(self._lines))
        shown = self._position.visible(len(self._lines))
        for number, place in zip(shown, column(text, _LINES_SHOWN, gap=0), strict=False):
            controls.label(self._lines[number], BODY, place)
        self.add_answers(controls, footer, (self.words("help.close"), self.back))


def _draw_name(canvas: Canvas, rect: FRect, name: str) -> None:
    canvas.label(name, LABEL, rect)
