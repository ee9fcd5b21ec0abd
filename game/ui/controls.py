"""The buttons and text fields of the scene on top, and the keyboard's way through them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

import pygame
from pygame import FRect
from pygame_gui.core import ObjectID
from pygame_gui.elements import UIButton

from game.text.names import LONGEST_NAME, clean
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import COFFEE, CREAM, FADED, WHITE, Colour, mixed, veiled
from game.ui.paint.lettering import Style
from game.ui.widgets import Manager, NameField

_STEPS = {
    Command.NEXT: 1,
    Command.DOWN: 1,
    Command.RIGHT: 1,
    Command.PREVIOUS: -1,
    Command.UP: -1,
    Command.LEFT: -1,
}


class Look(StrEnum):
    """A button's class in assets/theme.json."""

    PLAIN = "@plain"
    MAIN = "@main"
    CHOSEN = "@chosen"


@dataclass(slots=True)
class Button:
    rect: FRect
    widget: UIButton
    label: str
    press: Callable[[], None]
    look: Look
    size: float
    note: str


@dataclass(slots=True)
class Field:
    rect: FRect
    widget: NameField
    hint: str
    changed: Callable[[str], None]


class Controls:
    """Labels are painted here, because pygame_gui would clip them and take names for keys."""

    def __init__(self, canvas: Canvas, pixels_per_point: float) -> None:
        self._canvas = canvas
        self._manager = Manager(canvas.pixel_size, canvas.scale, pixels_per_point)
        self.items: list[Button | Field] = []
        self.focus: int | None = None  # only once the keyboard has been used
        self._pressed: Callable[[], None] | None = None

    def clear(self) -> None:
        self._manager.set_focus_set(None)
        for item in self.items:
            item.widget.kill()  # type: ignore[no-untyped-call]
        self.items.clear()

    def button(
        self,
        label: str,
        rect: FRect,
        press: Callable[[], None] | None,
        look: Look = Look.PLAIN,
        size: float = 18,
        note: str = "",
    ) -> None:
        """With no `press`, the button is shown but disabled."""

        def pressed() -> None:
            self._pressed = press  # run later: it may well destroy this button

        area, kind = self._canvas.pixels(rect), ObjectID(None, look.value)
        widget = UIButton(area, "", self._manager, object_id=kind, command=pressed)
        if press is None:
            widget.disable()
        self.items.append(Button(rect, widget, label, press or _nothing, look, size, note))

    def field(self, text: str, hint: str, rect: FRect, changed: Callable[[str], None]) -> None:
        widget = NameField(self._canvas.pixels(rect), self._manager)
        widget.set_text_length_limit(LONGEST_NAME)
        widget.set_text(clean(text)[:LONGEST_NAME])
        self.items.append(Field(rect, widget, hint, changed))

    @property
    def typing(self) -> Field | None:
        fields = (item for item in self.items if isinstance(item, Field))
        return next((field for field in fields if field.widget.is_focused), None)

    def under(self, at: tuple[float, float]) -> Button | Field | None:
        return next((item for item in self.items if item.rect.collidepoint(at)), None)

    def feed(self, event: pygame.Event) -> bool:
        """Give pygame_gui an event. True if it pressed a button."""
        field = self.typing
        before = field.widget.get_text() if field else ""
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.focus = None
        self._manager.process_events(event)
        if field and field.widget.get_text() != before:
            field.changed(field.widget.get_text())
        press, self._pressed = self._pressed, None
        if press:
            press()
        return press is not None

    def command(self, command: Command) -> bool:
        """Move the focus, or press the button that has it or else the main one. True if used."""
        if command in _STEPS:
            self._move_focus(_STEPS[command])
            return True
        buttons = [item for item in self.items if isinstance(item, Button)]
        main = next((button for button in buttons if button.look is Look.MAIN), None)
        if command is Command.CONFIRM and isinstance(chosen := self.focused or main, Button):
            chosen.press()
            return True
        return False

    @property
    def focused(self) -> Button | Field | None:
        return (
            None if self.focus is None or self.focus >= len(self.items) else self.items[self.focus]
        )

    def stop_typing(self) -> None:
        self._manager.set_focus_set(None)

    def draw(self, seconds: float) -> None:
        # pygame_gui redraws one changed state per update, so it is given a second go.
        self._manager.update(seconds)
        self._manager.update(0)
        canvas = self._canvas
        for item in self.items:
            canvas.shadow(item.rect.inflate(-6, -4), 5)
        self._manager.draw_ui(canvas.surface)
        for item in self.items:
            if isinstance(item, Button):
                self._draw_label(item)
            elif not item.widget.get_text() and not item.widget.is_focused:
                at, style = (
                    (item.rect.x + 13, item.rect.centery),
                    Style(18, (104, 96, 84), "Italic"),
                )
                canvas.text(item.hint, style, at, "midleft", item.rect.width - 24)
        if self.focused:
            canvas.box(self.focused.rect.inflate(8, 8), veiled(WHITE, 0), 15, WHITE, 2.5)

    def _move_focus(self, step: int) -> None:
        usable = [place for place, item in enumerate(self.items) if item.widget.is_enabled]
        here = self.items.index(self.typing) if self.typing else self.focus
        if not usable:
            return
        index = usable.index(here) + step if here in usable else min(step, 0)
        self.focus = usable[index % len(usable)]
        item = self.items[self.focus]
        self._manager.set_focus_set(item.widget if isinstance(item, Field) else None)

    def _draw_label(self, button: Button) -> None:
        colour: Colour = CREAM if button.look is Look.PLAIN else COFFEE
        if not button.widget.is_enabled:
            colour = mixed(FADED, COFFEE, 0.35)
        (x, y), room = button.rect.center, button.rect.width - 14
        if button.note:
            self._canvas.text(button.note, Style(15, colour), (x, y + 17), width=room - 16)
            y -= 11
        self._canvas.text(button.label, Style(button.size, colour, "Bold"), (x, y - 1), width=room)


def _nothing() -> None:
    pass
