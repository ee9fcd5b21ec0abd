"""The operating system's window."""

import os
import sys
from contextlib import suppress

import pygame

from game.ui.paint import shapes, tile_sprites
from game.ui.paint.colours import BLACK, BRASS, FELT, WHITE, mixed

SMALLEST = (1024, 640)


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def first_size(desktop: shapes.Size) -> shapes.Size:
    """Most of the desktop, leaving room for its bars; all of it if the desktop is tiny."""
    width = min(desktop[0] * 0.86, desktop[1] * 0.84 * 16 / 9)
    wanted = max(round(width), SMALLEST[0]), max(round(width * 9 / 16), SMALLEST[1])
    return min(wanted[0], desktop[0]), min(wanted[1], desktop[1])


class Window:
    """A resizable window, with the surface that is drawn on."""

    def __init__(self, title: str, size: shapes.Size | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            pygame.font.init()
            # With no screen SDL quietly draws to nothing, and the game would seem to hang.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            if size:
                size = max(size[0], SMALLEST[0]), max(size[1], SMALLEST[1])
            size = size or first_size(pygame.display.get_desktop_sizes()[0])
            self._window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self._window.minimum_size = min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1])
        self.surface = self._window.get_surface()
        self._window.set_icon(icon(128))
        self.full_screen = False

    @property
    def pixels_per_point(self) -> float:
        """Above 1 on HiDPI screens, where the pointer is in points and the surface in pixels."""
        return self.surface.get_width() / self._window.size[0]

    def refresh(self) -> None:
        self.surface = self._window.get_surface()

    def resize(self, size: shapes.Size) -> None:
        self._window.size = size

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def alert(title: str, text: str) -> None:
    """The system's own message box, for someone who has no terminal to read."""
    if sys.stderr is None or (getattr(sys, "frozen", False) and not sys.stderr.isatty()):
        with suppress(pygame.error):
            pygame.display.message_box(title, text, "error")


def icon(side: int) -> pygame.Surface:
    """The program's icon: the double nine, tilted, on a square of felt."""
    corner, top, bottom = side // 5, mixed(FELT, WHITE, 0.12), mixed(FELT, BLACK, 0.3)
    picture = shapes.shaded_box((side, side), corner, top, bottom, BRASS, side / 28).copy()
    tile = tile_sprites.turned((9, 9), round(side * 0.36), True, False, 24, "coloured")
    picture.blit(tile, tile.get_rect(center=picture.get_rect().center))
    return picture
