"""The operating system's window."""

import os
import sys
from contextlib import suppress

import pygame

from game.storage.formats.window_place import WindowPlace
from game.ui.paint import shapes, tile_sprites
from game.ui.paint.colours import BLACK, BRASS, FELT, WHITE, mixed

SMALLEST = (1024, 640)  # unless the desktop has no room for it
_BARS_HEIGHT = 80  # a title bar and a task bar


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def desktop_languages() -> list[str]:
    """Return the player's languages, best first.

    An app started from Finder has no other way to know.
    """
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def room_on(desktop: shapes.Size) -> shapes.Size:
    return desktop[0], desktop[1] - _BARS_HEIGHT


def at_most(size: shapes.Size, limit: shapes.Size) -> shapes.Size:
    return min(size[0], limit[0]), min(size[1], limit[1])


def at_least(size: shapes.Size, limit: shapes.Size) -> shapes.Size:
    return max(size[0], limit[0]), max(size[1], limit[1])


def first_size(desktop: shapes.Size) -> shapes.Size:
    """Return the size of a new window: most of the desktop, leaving room for its bars."""
    width = min(desktop[0] * 0.86, desktop[1] * 0.84 * 16 / 9)
    return at_most(at_least((round(width), round(width * 9 / 16)), SMALLEST), room_on(desktop))


def _screens() -> str:
    return " ".join(f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes())


def _fits_these_screens(place: WindowPlace) -> bool:
    """Return whether a window's place could be on the present screens.

    pygame doesn't say where each screen lies, so this only rules out what none could hold.
    """
    widths, heights = zip(*pygame.display.get_desktop_sizes(), strict=True)
    across, down = abs(place.x) + place.width / 2, abs(place.y) + place.height / 2
    sized = 0 < place.width <= sum(widths) and 0 < place.height <= sum(heights)
    return place.screens == _screens() and sized and across < sum(widths) and down < sum(heights)


class Window:
    """A resizable window, with the surface that is drawn on."""

    def __init__(
        self, title: str, size: shapes.Size | None = None, place: WindowPlace | None = None
    ) -> None:
        """Open the window.

        Given no `size`, it goes back to its last `place` if the screens are still the same.
        """
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # an input method's list of candidates
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        try:
            pygame.display.init()
            pygame.font.init()
            # With no screen SDL quietly draws to nothing, and the game would seem to hang.
            unseen = pygame.display.get_driver() in ("offscreen", "dummy")
            if unseen and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            pygame.display.set_allow_screensaver(True)
            desktop = pygame.display.get_desktop_sizes()[0]
            smallest = at_most(SMALLEST, room_on(desktop))
            position: int | tuple[int, int] = pygame.WINDOWPOS_CENTERED
            if not size and place and _fits_these_screens(place):
                size, position = (place.width, place.height), (place.x, place.y)
            size = at_least(size or first_size(desktop), smallest)
            self._window = pygame.Window(title, size, position, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(str(error)) from error
        self._window.minimum_size = smallest
        self.surface = self._window.get_surface()
        self._window.set_icon(icon(128))
        self.full_screen = False
        self._windowed_place: WindowPlace = self.place

    @property
    def place(self) -> WindowPlace:
        """The window's place or, in full screen, the place that it will go back to."""
        if self.full_screen:
            return self._windowed_place
        return WindowPlace(*self._window.position, *self._window.size, _screens())

    @property
    def pixels_per_point(self) -> float:
        """The number of pixels to a point.

        It is above 1 on HiDPI screens, where the pointer is in points and the surface in pixels.
        """
        return self.surface.get_width() / self._window.size[0]

    def refresh(self) -> None:
        self.surface = self._window.get_surface()

    def resize(self, size: shapes.Size) -> None:
        self._window.size = size

    def keep_awake(self, awake: bool) -> None:
        """Hold off the screen saver, and the sleep that follows it."""
        if pygame.display.get_allow_screensaver() == awake:
            pygame.display.set_allow_screensaver(not awake)

    def toggle_full_screen(self) -> None:
        self._windowed_place, self.full_screen = self.place, not self.full_screen
        if self.full_screen:
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def show(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def alert(title: str, text: str) -> None:
    """Show the system's own message box, but only to someone who has no terminal to read."""
    if sys.stderr is None or (getattr(sys, "frozen", False) and not sys.stderr.isatty()):
        with suppress(pygame.error):
            pygame.display.message_box(title, text, "error")


def icon(side: int) -> pygame.Surface:
    """Draw the program's icon: the double nine, tilted, on a square of felt."""
    corner, top, bottom = side // 5, mixed(FELT, WHITE, 0.12), mixed(FELT, BLACK, 0.3)
    picture = shapes.shaded_box((side, side), corner, top, bottom, BRASS, side / 28).copy()
    tile = tile_sprites.turned((9, 9), round(side * 0.36), True, False, 24, "coloured")
    picture.blit(tile, tile.get_rect(center=picture.get_rect().center))
    return picture
