"""The base class of the widgets that pygame_gui works.

pygame_gui follows the pointer, and gives plain rectangles in the colours of assets/theme.json. It
keeps a dozen pictures of each, which is slow at 4K, so it works in design units and the rectangles
are painted at the window's own size. Each widget adds a rounded frame and its own words: pygame_gui
would take a name for a translation key, and has no fallback font.
"""

import json
from collections.abc import Callable
from functools import lru_cache
from typing import Any

import i18n  # type: ignore[import-untyped]
import pygame
import pygame_gui
from pygame import FRect
from pygame_gui.core import BlockingThreadedResourceLoader
from pygame_gui.core.interfaces import IUIAppearanceThemeInterface
from pygame_gui.elements import UIButton

from game.resources import ASSETS
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import RIM, Colour
from game.ui.tween import XY
from game.ui.widgets.theme import PAPER_BODY

FRAME = 4  # the margin that keeps a rectangle's corners inside its rounded frame

_OUTSIDE = (-100, -100)
# The parts of a widget tell each other of these through pygame's queue.
_MESSAGES = (
    pygame_gui.UI_BUTTON_PRESSED,
    pygame_gui.UI_SELECTION_LIST_NEW_SELECTION,
    pygame_gui.UI_SELECTION_LIST_DROPPED_SELECTION,
)


def font_pixels(canvas: Canvas) -> int:
    """Return the size of the text that is typed in a field."""
    return max(1, round(canvas.text_size(PAPER_BODY) * canvas.scale))


def draw_frame(canvas: Canvas, rect: FRect, fill: Colour) -> None:
    canvas.panel(rect, fill, 2 * FRAME + 2, RIM, 1.2)


def draw_knob(canvas: Canvas, rect: FRect, knob: UIButton) -> None:
    """Draw a rounded knob, in the colour that pygame_gui has given it for the pointer."""
    if knob.image and knob.image.width:
        canvas.box(rect, _colour_of(knob.image), 2 * FRAME)


def _colour_of(image: pygame.Surface) -> Colour:
    red, green, blue, _ = image.get_at(image.get_rect().center)
    return red, green, blue


@lru_cache(maxsize=1)
def _theme(text_pixels: int) -> IUIAppearanceThemeInterface:
    theme = json.loads((ASSETS / "theme.json").read_text("utf-8"))
    # As a string: pygame_gui ignores a number.
    theme["text_entry_line"]["font"]["size"] = str(text_pixels)
    return pygame_gui.UIManager((1, 1), theme, enable_live_theme_updates=False).get_theme()


class GuiManager(pygame_gui.UIManager):
    """The manager of one widget. It knows only of the events that it is given."""

    def __init__(self, canvas: Canvas, pixels_per_point: float, scale: float) -> None:
        """Set it up so that `scale` of pygame_gui's pixels make a design unit."""
        self._shared_theme = _theme(font_pixels(canvas))
        loader = BlockingThreadedResourceLoader()  # given one, it starts no threads of its own
        size = (round(canvas.rect.width * scale), round(canvas.rect.height * scale))
        super().__init__(size, None, False, loader)
        i18n.load_path.clear()  # or each new button would search the disk for a translation of ""
        self.mouse_pos_scale_factor = [pixels_per_point * scale / canvas.scale] * 2
        self.mouse_position = _OUTSIDE

    def create_new_theme(self, theme_path: Any = None) -> Any:
        return self._shared_theme

    def process_events(self, event: pygame.Event) -> bool:
        if hasattr(event, "pos"):
            self.mouse_position = self.calculate_scaled_mouse_position(event.pos)
        return bool(super().process_events(event))

    def _update_mouse_position(self) -> None:
        """Ignore the real mouse, which may be over a dialog that covers the widget."""


class GuiWidget:
    """One of pygame_gui's elements, as a control of a scene."""

    focused_by_a_click = False  # whether the arrow keys and Enter go to it after a click
    in_window_pixels = False  # for one whose picture is more than plain rectangles

    def __init__(
        self, canvas: Canvas, pixels_per_point: float, rect: FRect, changed: Callable[[], None]
    ) -> None:
        """Place the widget. `changed` is called after the player has changed what it shows."""
        self.rect, self._canvas, self._changed = rect, canvas, changed
        scale = canvas.scale if self.in_window_pixels else 1
        self._manager = GuiManager(canvas, pixels_per_point, scale)

    @property
    def is_open(self) -> bool:
        """Whether it lies over the other controls, and takes all the input."""
        return False

    def handle(self, event: pygame.Event) -> None:
        """Take one of the device's own events, and finish answering it before returning."""
        self._manager.process_events(event)
        while messages := pygame.event.get(_MESSAGES, pump=False):
            for message in messages:
                self._relay(message)
        self.update(0)

    def command(self, command: Command) -> bool:
        """Take a key while it has the focus. True if the key was used."""
        return False

    def update(self, seconds: float) -> None:
        self._manager.update(seconds)

    def pointer_left(self) -> None:
        """End the hover and any drag, whose release may be about to go to another scene."""
        self._manager.process_events(pygame.Event(pygame.MOUSEBUTTONUP, pos=_OUTSIDE, button=1))
        self.update(0)

    def focus_came(self) -> None:
        """Tab or an arrow key has brought the focus here."""

    def focus_left(self) -> None:
        """The player has gone on to another control, or another scene."""

    def destroy(self) -> None:
        """Free its pictures now. They are large, and the garbage collector seldom runs."""
        if container := self._manager.get_root_container():
            container.kill()

    def draw(self, canvas: Canvas) -> None:
        for element in self._manager.ui_group.sprites():
            if element.image and element.image.width:
                canvas.fill(FRect(element.rect), _colour_of(element.image))

    def _relay(self, message: pygame.Event) -> None:
        self._manager.process_events(message)

    def _position_of(self, event: pygame.Event) -> XY:
        return self._manager.calculate_scaled_mouse_position(event.pos)
