"""pygame_gui, themed and scaled, with its sharp edges covered."""

import json
from typing import Any

import pygame
import pygame_gui
from pygame_gui.elements import UITextEntryLine

from game.resources import ASSETS
from game.text.names import showable

_LENGTHS = ("size", "border_width", "shadow_width", "shape_corner_radius", "padding")


class Manager(pygame_gui.UIManager):
    """Follows the pointer through the events it is given, so that any device can move it."""

    def __init__(self, size: tuple[int, int], scale: float, pixels_per_point: float) -> None:
        theme = json.loads((ASSETS / "theme.json").read_text("utf-8"))
        super().__init__(size, _scaled(theme, scale), enable_live_theme_updates=False)
        self.mouse_pos_scale_factor = [pixels_per_point] * 2
        self.mouse_position = (-1, -1)

    def process_events(self, event: pygame.Event) -> bool:
        if hasattr(event, "pos"):
            self.mouse_position = self.calculate_scaled_mouse_position(event.pos)
        return bool(super().process_events(event))

    def _update_mouse_position(self) -> None:
        pass


class NameField(UITextEntryLine):
    """A text field that declines the characters that would crash it, typed or pasted."""

    def validate_text_string(self, text_to_validate: str) -> bool:
        return all(map(showable, text_to_validate))

    def process_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            event = pygame.Event(event.type, text="".join(filter(showable, event.text)))
        return super().process_event(event)


def _scaled(theme: dict[str, Any], scale: float) -> dict[str, Any]:
    """pygame_gui scales nothing itself."""

    def entry(key: str, value: Any) -> Any:
        if isinstance(value, dict):
            return _scaled(value, scale)
        if key not in _LENGTHS:
            return value
        lengths = (int(length) for length in value.split(","))
        return ",".join(str(length and max(1, round(length * scale))) for length in lengths)

    return {key: entry(key, value) for key, value in theme.items()}
