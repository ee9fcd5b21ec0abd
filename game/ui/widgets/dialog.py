"""The base class of scenes that lie over another."""

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, GOLD
from game.ui.paint.text_sprites import TextStyle
from game.ui.scene import Scene

TITLE = TextStyle(34, GOLD, "BoldItalic")


HEADING = TextStyle(20, GOLD, "Bold")


class Dialog(Scene):
    overlay = True
    size = (420.0, 400.0)

    def panel(self, canvas: Canvas) -> FRect:
        return FRect((0, 0), self.size).move_to(center=canvas.rect.center)

    def last_button(self, canvas: Canvas) -> FRect:
        panel = self.panel(canvas)
        return FRect(0, 0, 200, 48).move_to(midbottom=(panel.centerx, panel.bottom - 24))

    def last_two(self, canvas: Canvas) -> tuple[FRect, FRect]:
        return self.last_button(canvas).move(-110, 0), self.last_button(canvas).move(110, 0)

    def draw(self, canvas: Canvas) -> None:
        canvas.dim(0.55)
        self.draw_panel(canvas)

    def draw_title(self, canvas: Canvas, title: str) -> None:
        panel = self.panel(canvas)
        canvas.text(title, TITLE, (panel.centerx, panel.top + 44), width=panel.width - 48)

    def draw_panel(self, canvas: Canvas) -> None:
        panel = self.panel(canvas)
        canvas.shadow(panel, 24)
        canvas.box(panel, (15, 66, 63), 20, BRASS, 2)
