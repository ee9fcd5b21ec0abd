"""A text field, edited by pygame_gui."""

from collections.abc import Callable

import pygame
from pygame import FRect
from pygame_gui.core.gui_font_pygame import GUIFontPygame
from pygame_gui.elements import UITextEntryLine

from game.text.names import clean
from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import PAPER
from game.ui.paint.text_sprites import drawable, face_for, font_file
from game.ui.widgets.boxes import inset
from game.ui.widgets.gui_widget import FRAME, GuiWidget, draw_frame, font_pixels
from game.ui.widgets.theme import PAPER_BODY, PAPER_NOTE

_HINT = PAPER_NOTE._replace(size=PAPER_BODY.size)


class _Entry(UITextEntryLine):
    """A line of text that takes only the characters that the fonts have."""

    def validate_text_string(self, text_to_validate: str) -> bool:
        """Refuse what the fonts lack, since pasting some of that would crash it."""
        return drawable(text_to_validate) == text_to_validate


class TextField(GuiWidget):
    """A line to type on, with a hint that shows while it is empty."""

    in_window_pixels = True

    def __init__(
        self, canvas: Canvas, pixels_per_point: float, rect: FRect, changed: Callable[[], None]
    ) -> None:
        super().__init__(canvas, pixels_per_point, rect, changed)
        self._line = canvas.pixels(inset(rect, 10, FRAME))
        self.entry = _Entry(self._line, self._manager)
        self.refused = False  # whether some of what was last typed can't be drawn
        self.composing = ""  # what an input method has so far, and has yet to hand over
        self._text, self._face, self._pixels_per_point = "", "Regular", pixels_per_point

    def show(self, text: str, hint: str, typed: Callable[[str], None], longest: int) -> None:
        self._hint, self._typed = hint, typed
        self.entry.set_text_length_limit(longest)
        if text != self._text and not self.is_typing:
            self._text = drawable(clean(text))[:longest]
            self.entry.set_text(self._text)
            self._choose_font()

    @property
    def is_typing(self) -> bool:
        return bool(self.entry.is_focused)

    @property
    def has_cursor(self) -> bool:
        return bool(self.entry.cursor_on)

    def focus_came(self) -> None:
        if not self.is_typing:  # a second time would send the cursor back to the start
            self._manager.set_focus_set(self.entry)
        # An input method opens its list of candidates beside this.
        pygame.key.set_text_input_rect([round(n / self._pixels_per_point) for n in self._line])

    def select_all(self) -> None:
        self.entry.select_range = [0, len(self._text)]

    def go_to_end(self) -> None:
        self.entry.select_range, self.entry.edit_position = [0, 0], len(self._text)

    def focus_left(self) -> None:
        self.refused, self.composing = False, ""
        self._manager.set_focus_set(None)

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.TEXTEDITING:
            self.composing = event.text
        elif event.type == pygame.TEXTINPUT:
            self.refused, self.composing = drawable(event.text) != event.text, ""
            event = pygame.Event(event.type, text=drawable(event.text))
        super().handle(event)
        if event.type == pygame.MOUSEBUTTONDOWN:  # on the frame too, which pygame_gui can't see
            self.refused = False
            self.focus_came()
        if self.entry.get_text() != self._text:
            self._text = self.entry.get_text()
            self._choose_font()
            self._typed(self._text)
            self._changed()

    def draw(self, canvas: Canvas) -> None:
        draw_frame(canvas, self.rect, PAPER)
        line = inset(self.rect, 12, 0)
        if self.composing:
            self._draw_composition(canvas, line)
            return
        if self.is_typing and self.entry.image:
            # Its text has premultiplied alpha, which the canvas doesn't blend.
            opaque = shapes.bar(self.entry.image.size, PAPER).copy()
            opaque.blit(self.entry.image, special_flags=pygame.BLEND_PREMULTIPLIED)
            canvas.blit(opaque, self._line.topleft)
        elif self._text:
            canvas.label(self._text, PAPER_BODY, line)
        if not self._text:
            canvas.label(self._hint, _HINT, inset(line, 4, 0))  # clear of the cursor

    def _draw_composition(self, canvas: Canvas, line: FRect) -> None:
        """Draw the text with the unfinished part underlined, which pygame_gui doesn't show."""
        start, stop = sorted(self.entry.select_range)
        if start == stop:
            start = stop = self.entry.edit_position
        before, unfinished = self._text[:start], drawable(self.composing)
        drawn = canvas.label(before + unfinished + self._text[stop:], PAPER_BODY, line)
        left = min(drawn.left + canvas.text_width(before, PAPER_BODY), drawn.right)
        length = min(canvas.text_width(unfinished, PAPER_BODY), drawn.right - left)
        canvas.rule(left, line.bottom - 2 * FRAME, max(1, length), PAPER_BODY.colour, 2)

    def _choose_font(self) -> None:
        if (face := face_for(self._text, "Regular")) != self._face:
            self._face = face
            self.entry.font = GUIFontPygame(font_file(face), font_pixels(self._canvas))
            self.entry.rebuild()  # type: ignore[no-untyped-call]
