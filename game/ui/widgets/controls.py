"""The buttons and text fields of the scene on top, under the pointer and the keyboard."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

import pygame
from pygame import FRect

from game.ui.inputs import Command, Input, PointerDown, PointerMove, PointerUp
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import WHITE, veiled
from game.ui.widgets.button import RADIUS, Button, ButtonStyle, draw_button

if TYPE_CHECKING:
    from game.ui.widgets.text_field import GuiManager, TextField

Control: TypeAlias = "Button | TextField"

NOWHERE = (-1.0, -1.0)

_STEPS = {
    Command.NEXT: 1,
    Command.RIGHT: 1,
    Command.PREVIOUS: -1,
    Command.LEFT: -1,
}


class Controls:
    def __init__(self, canvas: Canvas, pixels_per_point: float, pressed: Callable[[], None]):
        """`pressed` is called after any button has done its work."""
        self._pressed = pressed
        self._canvas, self._pixels_per_point = canvas, pixels_per_point
        self._manager: GuiManager | None = None
        self.items: list[Control] = []
        self.focus: int | None = None  # only once the keyboard has been used
        self.pointer = NOWHERE
        self._held: FRect | None = None  # a place, so that a press outlasts a rebuild

    def clear(self) -> None:
        self.stop_typing()
        for field in self._fields:
            field.entry.kill()  # type: ignore[no-untyped-call]
        self.items.clear()

    def button(
        self,
        label: str,
        rect: FRect,
        press: Callable[[], object] | None,
        look: ButtonStyle = ButtonStyle.PLAIN,
        size: float = 18,
        note: str = "",
    ) -> None:
        """With no `press`, the button is shown but disabled."""
        self.items.append(Button(rect, label, press, look, size, note))

    def field(self, text: str, hint: str, rect: FRect, changed: Callable[[str], None]) -> None:
        from game.ui.widgets.text_field import (  # here, so that the menu opens sooner
            GuiManager,
            TextField,
        )

        self._manager = self._manager or GuiManager(self._canvas, self._pixels_per_point)
        self.items.append(TextField(self._manager, self._canvas, rect, text, hint, changed))

    @property
    def typing(self) -> TextField | None:
        return next((field for field in self._fields if field.entry.is_focused), None)

    @property
    def refusing(self) -> TextField | None:
        """The field that has just turned down a character."""
        return self.typing if self._manager and self._manager.refused else None

    @property
    def hovered(self) -> Control | None:
        return next((item for item in self.items if item.rect.collidepoint(self.pointer)), None)

    @property
    def focused(self) -> Control | None:
        return dict(enumerate(self.items)).get(self.focus) if self.focus is not None else None

    def edit(self, event: pygame.Event) -> None:
        """Text fields are the one thing that needs the device's own events."""
        if self._manager:
            self._manager.process_events(event)
        for field in self._fields:
            field.report_change()

    def point(self, action: Input | None) -> bool:
        """Follow the pointer, and press a button let go where it was pushed. True if used."""
        if not isinstance(action, PointerDown | PointerMove | PointerUp):
            return False
        self.pointer = action.at
        item = self.hovered
        if isinstance(action, PointerDown):
            self.focus, self._held = None, item.rect if item else None
            self._type_in(item)
            return item is not None
        if isinstance(action, PointerUp) and self._held:
            held, self._held = self._held, None
            if isinstance(item, Button) and item.press and item.rect == held:
                item.press()
                self._pressed()
            return True
        return False

    def command(self, command: Command) -> None:
        """Move the focus, or press the button that has it, or else the main one."""
        if command in _STEPS:
            self._move_focus(_STEPS[command])
        elif command in (Command.UP, Command.DOWN):
            self._move_focus(1 if command is Command.DOWN else -1, by_row=True)
        elif command is Command.CONFIRM:
            buttons = (item for item in self.items if isinstance(item, Button))
            chosen = self.focused or next((b for b in buttons if b.look is ButtonStyle.MAIN), None)
            if isinstance(chosen, Button) and chosen.press:
                chosen.press()
                self._pressed()

    def start_typing(self) -> None:
        """In the first field, so that what is typed replaces what is there."""
        self._type_in(field := self._fields[0])
        field.entry.select_range = [0, len(field.entry.get_text())]

    def stop_typing(self) -> None:
        self._type_in(None)

    def draw(self, seconds: float) -> None:
        if self._manager:
            self._manager.update(seconds)
        self.draw_items(self.items, self.hovered)
        if item_in_focus := self.focused:
            ring = item_in_focus.rect.inflate(8, 8)
            self._canvas.box(ring, veiled(WHITE, 0), RADIUS + 3, WHITE, 2.5)

    def draw_items(self, items: Iterable[Control], hovered: object = None) -> None:
        for item in items:
            if isinstance(item, Button):
                over = item is hovered
                held = over and item.rect == self._held
                self._canvas.part(draw_button, item, hovered=over, held=held)
            else:
                item.draw(self._canvas)

    @property
    def _fields(self) -> list[TextField]:
        return [item for item in self.items if not isinstance(item, Button)]

    def _type_in(self, item: Control | None) -> None:
        if self._manager:
            self._manager.refused = False
            self._manager.set_focus_set(
                None if not item or isinstance(item, Button) else item.entry
            )

    def _move_focus(self, step: int, *, by_row: bool = False) -> None:
        items = self.items
        usable = [
            place for place, item in enumerate(items) if not isinstance(item, Button) or item.press
        ]
        here = items.index(self.typing) if self.typing else self.focus
        if not usable:
            return
        index = usable.index(here) + step if here in usable else min(step, 0)
        self.focus = usable[index % len(usable)]
        if by_row and here in usable:
            effort = {place: _effort(items[here].rect, items[place].rect, step) for place in usable}
            self.focus = min(usable, key=effort.__getitem__)
        self._type_in(items[self.focus])


def _effort(start: FRect, goal: FRect, way: int) -> tuple[bool, float]:
    """How far `goal` is, going down or up. Past the last row, the way goes round to the first."""
    along = (goal.centery - start.centery) * way
    aside = max(0, goal.left - start.right, start.left - goal.right)
    return along < start.height / 2, along + 3 * aside + abs(goal.centerx - start.centerx) / 20
