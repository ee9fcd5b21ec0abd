"""Buttons. They are painted here, because pygame_gui's rounded ones are too slow at 4K."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from pygame import FRect

from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, CREAM, GOLD, WHITE, Colour, mixed, veiled
from game.ui.paint.text_sprites import TextStyle

RADIUS = 12


class ButtonColours(NamedTuple):
    """The two ends of a button's shading, its edge and its text."""

    top: Colour
    bottom: Colour
    rim: Colour
    ink: Colour


class ButtonStyle(Enum):
    """How a button looks. Enter presses the MAIN one when nothing has the focus."""

    PLAIN = ButtonColours((56, 38, 28), COFFEE, BRASS, CREAM)
    MAIN = ButtonColours((255, 219, 133), (238, 179, 71), (255, 233, 173), COFFEE)
    # Like MAIN, but Enter doesn't press it: a key tapped once too often mustn't show a rack.
    GUARDED = ButtonColours((255, 219, 133), (238, 179, 71), GOLD, COFFEE)
    CHOSEN = ButtonColours((253, 248, 232), (234, 220, 186), GOLD, COFFEE)
    UNSEEN = ButtonColours(COFFEE, COFFEE, COFFEE, CREAM)  # a clickable area that its scene draws


_DISABLED = ButtonColours((35, 27, 22), (35, 27, 22), (87, 74, 54), (158, 146, 128))


@dataclass(frozen=True, slots=True)
class Button:
    """A button as a scene has laid it out, with an optional `note` under its label."""

    rect: FRect
    label: str
    press: Callable[[], object] | None  # None when disabled
    look: ButtonStyle
    size: float
    note: str


def draw_button(canvas: Canvas, button: Button, *, hovered: bool, held: bool) -> None:
    if button.look is ButtonStyle.UNSEEN:
        if hovered:
            canvas.box(button.rect.inflate(6, 6), veiled(GOLD, 0), 7, GOLD, 2.5)
        return
    top, bottom, rim, ink = button.look.value if button.press else _DISABLED
    if button.press and held:
        top, bottom = bottom, top
    elif button.press and hovered:
        top, bottom, rim = mixed(top, WHITE, 0.14), mixed(bottom, GOLD, 0.14), GOLD
    area, scale = canvas.pixels(button.rect), canvas.scale
    canvas.shadow(button.rect.inflate(-6, -4), 5)
    face = shapes.shaded_box(area.size, round(RADIUS * scale), top, bottom, rim, 1.2 * scale)
    canvas.blit(face, area.topleft)

    (x, y), room = button.rect.center, button.rect.width - 14
    if button.note:
        canvas.text(button.note, TextStyle(15, ink), (x, y + 17), width=room - 16)
        y -= 12
    canvas.text(button.label, TextStyle(button.size, ink, "Bold"), (x, y - 1), width=room)
