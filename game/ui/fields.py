"""Text fields: pygame_gui's editing, scaled to the window and with its sharp edges covered."""

import json
from collections.abc import Callable

import pygame
import pygame_gui
from pygame import FRect
from pygame_gui.elements import UITextEntryLine

from game.resources import ASSETS
from game.text.names import LONGEST_NAME, clean, showable
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, PAPER
from game.ui.paint.lettering import Style

_TEXT_SIZE = 18
_HINT = Style(_TEXT_SIZE, (104, 96, 84), "Italic")


class Manager(pygame_gui.UIManager):
    """Follows the pointer through the events it is given, so that any device can move it."""

    def __init__(self, canvas: Canvas, pixels_per_point: float) -> None:
        theme = json.loads((ASSETS / "theme.json").read_text("utf-8"))
        # As a string: pygame_gui ignores a number.
        theme["text_entry_line"]["font"]["size"] = str(max(1, round(_TEXT_SIZE * canvas.scale)))
        super().__init__(canvas.pixel_size, theme, enable_live_theme_updates=False)
        self.mouse_pos_scale_factor = [pixels_per_point] * 2
        self.mouse_position = (-1, -1)

    def process_events(self, event: pygame.Event) -> bool:
        if hasattr(event, "pos"):
            self.mouse_position = self.calculate_scaled_mouse_position(event.pos)
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(event.type, text="".join(filter(showable, event.text)))
        return bool(super().process_events(event))

    def _update_mouse_position(self) -> None:
        pass


class _Entry(UITextEntryLine):
    def validate_text_string(self, text_to_validate: str) -> bool:
        """Declines to paste the characters that would crash it."""
        return all(map(showable, text_to_validate))


class Field:
    """A name on a slip of paper, with a `hint` showing while it is empty."""

    def __init__(
        self,
        manager: Manager,
        canvas: Canvas,
        rect: FRect,
        text: str,
        hint: str,
        changed: Callable[[str], None],
    ) -> None:
        self.rect, self._hint, self._changed = rect, hint, changed
        self._text = clean(text)[:LONGEST_NAME]
        self.entry = _Entry(canvas.pixels(rect.inflate(-20, -8)), manager)
        self.entry.set_text_length_limit(LONGEST_NAME)
        self.entry.set_text(self._text)

    def report_change(self) -> None:
        if self.entry.get_text() != self._text:
            self._text = self.entry.get_text()
            self._changed(self._text)

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.rect.inflate(-6, -4), 5)
        canvas.box(self.rect, PAPER, 8, BRASS)
        if not self._text and not self.entry.is_focused:
            at = (self.rect.x + 12, self.rect.centery)
            canvas.text(self._hint, _HINT, at, "midleft", self.rect.width - 24)
        elif self.entry.image:
            canvas.surface.blit(self.entry.image, self.entry.rect, None, pygame.BLEND_PREMULTIPLIED)
