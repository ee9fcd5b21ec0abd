"""Text fields: pygame_gui's editing, scaled to the window and with its sharp edges covered."""

import json
from collections.abc import Callable

import pygame
import pygame_gui
from pygame import FRect
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from game.resources import ASSETS
from game.text.names import LONGEST_NAME, clean
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, INK, PAPER
from game.ui.paint.text_sprites import TextStyle, drawable, face_for, font_file

_TEXT_SIZE = 18
_HINT = TextStyle(_TEXT_SIZE, (98, 90, 78), "Italic")


def _pixels(canvas: Canvas) -> int:
    return max(1, round(_TEXT_SIZE * canvas.as_preferred(_HINT).boost * canvas.scale))


class GuiManager(pygame_gui.UIManager):
    """Follows the pointer through the events it is given, so that any device can move it."""

    def __init__(self, canvas: Canvas, pixels_per_point: float) -> None:
        theme = json.loads((ASSETS / "theme.json").read_text("utf-8"))
        # As a string: pygame_gui ignores a number.
        theme["text_entry_line"]["font"]["size"] = str(_pixels(canvas))
        super().__init__(canvas.pixel_size, theme, enable_live_theme_updates=False)
        self.mouse_pos_scale_factor = [pixels_per_point] * 2
        self.mouse_position = (-1, -1)
        self.refused = False  # whether some of what was last typed can't be drawn

    def process_events(self, event: pygame.Event) -> bool:
        if hasattr(event, "pos"):
            self.mouse_position = self.calculate_scaled_mouse_position(event.pos)
        if event.type == pygame.TEXTINPUT:
            self.refused = drawable(event.text) != event.text
            event = pygame.Event(event.type, text=drawable(event.text))
        return bool(super().process_events(event))

    def _update_mouse_position(self) -> None:
        pass


class _Entry(UITextEntryLine):
    def validate_text_string(self, text_to_validate: str) -> bool:
        """Declines to paste the characters that it can't draw, some of which would crash it."""
        return drawable(text_to_validate) == text_to_validate


class TextField:
    """A name on a slip of paper, with a `hint` showing while it is empty."""

    def __init__(
        self,
        manager: GuiManager,
        canvas: Canvas,
        rect: FRect,
        text: str,
        hint: str,
        changed: Callable[[str], None],
    ) -> None:
        self.rect, self._hint, self._changed = rect, hint, changed
        self._text = drawable(clean(text))[:LONGEST_NAME]
        self._face, self._pixels = "Regular", _pixels(canvas)
        self._inner = rect.inflate(-20, -8)
        self.entry = _Entry(canvas.pixels(self._inner), manager)
        self.entry.set_text_length_limit(LONGEST_NAME)
        self.entry.set_text(self._text)
        self._choose_font()

    @property
    def has_cursor(self) -> bool:
        return bool(self.entry.cursor_on)

    def report_change(self) -> None:
        if self.entry.get_text() != self._text:
            self._text = self.entry.get_text()
            self._choose_font()
            self._changed(self._text)

    def _choose_font(self) -> None:
        if (face := face_for(self._text, "Regular")) != self._face:
            self._face, self.entry.font = face, GUIFontPygame(font_file(face), self._pixels)
            self.entry.rebuild()  # type: ignore[no-untyped-call]

    def draw(self, canvas: Canvas) -> None:
        canvas.shadow(self.rect.inflate(-6, -4), 5)
        canvas.box(self.rect, PAPER, 8, BRASS)
        at, room = (self.rect.x + 12, self.rect.centery), self.rect.width - 24
        if not self.entry.is_focused and self._text:
            canvas.text(self._text, TextStyle(_TEXT_SIZE, INK), at, "midleft", room)
        elif self.entry.is_focused and self.entry.image:
            slip = shapes.bar(self.entry.image.size, PAPER).copy()
            slip.blit(self.entry.image, special_flags=pygame.BLEND_PREMULTIPLIED)
            canvas.blit(slip, canvas.pixels(self._inner).topleft)
        if not self._text:
            canvas.text(self._hint, _HINT, (at[0] + 4, at[1]), "midleft", room - 4)
