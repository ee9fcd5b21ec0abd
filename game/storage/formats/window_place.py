"""The format of window.json: where the window was when it was last closed."""

from typing import Any, NamedTuple

from game.storage import validation

FORMAT = "doble-nueve-window"
VERSION = 1


class WindowPlace(NamedTuple):
    """A window's corner and size, in points, and the screens that the corner was measured on."""

    x: int
    y: int
    width: int
    height: int
    screens: str  # such as "1920x1080 1280x1024"


def write_place(place: WindowPlace) -> dict[str, Any]:
    return {"format": FORMAT, "version": VERSION, **place._asdict()}


def read_place(document: object) -> WindowPlace:
    stored = validation.versioned(document, FORMAT, VERSION)
    x, y, width, height = (validation.required(stored, key, int) for key in WindowPlace._fields[:4])
    return WindowPlace(x, y, width, height, validation.required(stored, "screens", str))
