"""The picture of Home: the club at dusk, with three regulars' places and a chair for you."""

from collections.abc import Callable

from pygame import FRect

from game.ui.paint.art import Stage, draw_art, draw_stand_in, layer
from game.ui.paint.canvas import PAGE, Canvas
from game.ui.paint.colours import NIGHT, WALL, mixed

_SEATS = ((602, 238, 220, 244), (790, 238, 220, 244), (978, 238, 220, 244))
_STAND_IN = mixed(NIGHT, WALL, 0.35)


class HomeRoom:
    """Where things are in the room when it lies over `page`. It fills the window around that."""

    def __init__(self, page: FRect) -> None:
        self._page, stage = page, Stage(page, PAGE)
        self.logo = stage.place(56, 36, 420, 120)
        self.menu = stage.place(48, 160, 440, 530)  # dark enough for any text
        # From the left. A figure stands on the bottom edge of its place, just behind the table.
        self.seats = [stage.place(*seat) for seat in _SEATS]
        self.corner = stage.place(1168, 8, 96, 72)

    def draw(self, canvas: Canvas, draw_figures: Callable[[Canvas], object]) -> bool:
        """Draw the room, the figures, the table and the logo.

        Until the room has been rendered there is only a gradient and the logo, and this is False.
        """
        room, table = (layer(canvas, f"home/{name}", self._page) for name in ("room", "table"))
        if room and table:
            canvas.blit(*room)
            draw_figures(canvas)
            canvas.blit(*table)
        else:
            draw_stand_in(canvas, _STAND_IN)
        draw_art(canvas, "logo", self.logo)
        return bool(room and table)
