"""A progress bar, filled by pygame_gui."""

from collections.abc import Callable

from pygame import FRect
from pygame_gui.elements import UIProgressBar

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import NIGHT, RIM
from game.ui.widgets.boxes import inset
from game.ui.widgets.gui_widget import GuiWidget

_MARGIN = 3


class _WordlessBar(UIProgressBar):
    """A bar without pygame_gui's "0.0/100.0"."""

    def status_text(self) -> str:
        return ""


class ProgressBar(GuiWidget):
    """A bar of gold in a dark trough, which shows on the wall and on paper alike."""

    in_window_pixels = True

    def __init__(
        self, canvas: Canvas, pixels_per_point: float, rect: FRect, changed: Callable[[], None]
    ) -> None:
        super().__init__(canvas, pixels_per_point, rect, changed)
        self._bar = _WordlessBar(canvas.pixels(inset(rect, _MARGIN)), self._manager)

    def show(self, share: float) -> None:
        self._bar.percent_full = max(0, min(share, 1))
        self.update(0)

    def draw(self, canvas: Canvas) -> None:
        canvas.box(self.rect, NIGHT, 5, RIM, 1)
        if self._bar.image:  # a new one for each change, as the canvas requires
            canvas.blit(self._bar.image, canvas.pixels(inset(self.rect, _MARGIN)).topleft)
