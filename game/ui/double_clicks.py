"""Keeping the second half of a double click from whatever the first half has brought up."""

import pygame


class DoubleClickGuard:
    """Drops a double click's second half if the scene or the button under it has changed."""

    def __init__(self) -> None:
        self._first_on: object = None
        self._dropping = False

    def drops(self, event: pygame.Event, under_the_pointer: object) -> bool:
        """Return whether an event is a second click on something that the first wasn't on."""
        if event.type == pygame.MOUSEBUTTONDOWN:
            is_second = getattr(event, "clicks", 1) == 2  # SDL counts by the system's own settings
            self._dropping = is_second and under_the_pointer != self._first_on
            self._first_on = under_the_pointer
        return self._dropping and event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
