"""The base class of the menus that show what the database holds."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.saves.indexer import IndexWatch
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WELL
from game.ui.scenes.common.page import Page
from game.ui.widgets.boxes import FILL, centred, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import GAP, LINE, NOTE

T = TypeVar("T")

_WIDEST, _BAR_WIDTH, _BAR_HEIGHT = 720, 180, 16


class IndexedPage(Page):
    """A page that is laid out again as the saves are indexed, and says how far that has got."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._watch = IndexWatch(app.profile.indexer, app.profile.disk)
        self._asked: dict[object, object] = {}  # each query's arguments, while on top
        self._answers: dict[object, Any] = {}

    def read(self, query: Callable[..., T], *args: object) -> T | None:
        """Return the last answer to a query, or None before the first. It is for `build`.

        The disk's thread is asked again, and the page is laid out again if the answer differs.
        The player waits only if the page has just come to the top, or the arguments are new.
        """
        disk = self.app.profile.disk
        give = disk.run if self._asked.get(query) == args else disk.ask
        self._asked[query] = args
        give(partial(query, *args), partial(self._take_answer, query))
        return self._answers.get(query)

    def covered(self) -> None:
        self._asked.clear()

    def update(self) -> None:
        if self._watch.changed():
            self.app.rebuild()
        super().update()

    def add_progress(self, controls: Controls, rect: FRect) -> bool:
        """Show how far a scan has got. Return False if there is none, and `rect` is free."""
        if progress := self.app.profile.indexer.progress:
            area = centred(rect, min(rect.width, _WIDEST))
            controls.picture(Canvas.box, area.inflate(2 * GAP, 0), WELL)
            label, bar = row(area, [FILL, _BAR_WIDTH], gap=16)
            done, total = progress
            text = self.words("saves.indexing", done=done, total=total)
            controls.paragraph(text, NOTE, centred(label, height=2 * LINE + 4), "center")
            controls.progress_bar(centred(bar, height=_BAR_HEIGHT), done / total)
        return progress is not None

    def _take_answer(self, query: object, answer: object) -> None:
        if answer != self._answers.get(query):
            self._answers[query] = answer
            self.app.rebuild()
