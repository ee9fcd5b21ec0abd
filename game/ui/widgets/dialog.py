"""The base class of scenes that lie over another."""

from collections.abc import Callable

from pygame import FRect

from game.ui.paint.art import draw_art, studio
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import PANEL, RIM
from game.ui.scene import Scene
from game.ui.tween import LONG_AGO, NEVER
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, BUTTON_WIDTH, LABEL, TITLE, WIDE_GAP

Answer = tuple[str, Callable[[], object] | None]  # a button's label, and what it does

_MARGIN, _TITLE_HEIGHT, _GAP, _RADIUS = 24, 40, 20, 20
_FANLIGHT = (104, 52)  # it crowns a dialog that leaves room for it


class Dialog(Scene):
    """A panel in the middle of the window: a title, a body, and a row of answers."""

    overlay = True
    size = (420.0, 400.0)

    def moving_until(self) -> float:
        return NEVER if studio.collect() else LONG_AGO  # the page underneath has its picture

    def panel(self, canvas: Canvas) -> FRect:
        return centred(canvas.rect, *self.size)

    def add_frame(self, controls: Controls, canvas: Canvas, title: str = "") -> tuple[FRect, FRect]:
        """Add the title, if there is one. Returns the body, and the footer for `add_answers`."""
        body = inset(self.panel(canvas), WIDE_GAP, _MARGIN)
        if title:
            heading, body = column(body, [_TITLE_HEIGHT, FILL], _GAP)
            controls.label(title, TITLE, heading, "center")
        body, footer = column(body, [FILL, BUTTON_HEIGHT], _GAP)
        return body, footer

    def add_answers(
        self,
        controls: Controls,
        footer: FRect,
        *answers: Answer,
        main: int | None = -1,
        width: float = BUTTON_WIDTH,
    ) -> None:
        """Add buttons in the middle of the footer. Enter presses the `main` one.

        They are all `width` wide, or as wide as the longest label needs.
        """
        widest = max(self.app.canvas.text_width(label, LABEL) for label, _ in answers)
        width = max(width, widest + WIDE_GAP)
        whole = min(footer.width, len(answers) * (width + _GAP) - _GAP)
        places = row(centred(footer, whole), len(answers), _GAP)
        for answer, rect in zip(answers, places, strict=True):
            label, press = answer
            is_main = main is not None and answer is answers[main]
            controls.button(label, rect, press, ButtonStyle.MAIN if is_main else ButtonStyle.PLAIN)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim_around(inset(self.panel(canvas), _RADIUS), 0.62)
        self.draw_panel(canvas)

    def draw_panel(self, canvas: Canvas) -> None:
        panel = self.panel(canvas)
        canvas.panel_shadow(panel, 24)
        fanlight = FRect((0, 0), _FANLIGHT).move_to(midbottom=(panel.centerx, panel.top + 1))
        if fanlight.top > canvas.rect.top:
            draw_art(canvas, "fanlight", fanlight)
        canvas.panel(panel, PANEL, _RADIUS, RIM)
