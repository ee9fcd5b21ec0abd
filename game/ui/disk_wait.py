"""What the window does while the player waits for the disk."""

import pygame
from pygame import FRect

from game.storage.disk_thread import DiskThread
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE
from game.ui.tween import NEVER, Clock
from game.ui.widgets.theme import LABEL

_BRIEF, _LONG = 0.05, 0.5  # seconds
_NOTE_SIZE = (480, 80)
_CLOSING = (pygame.QUIT, pygame.WINDOWCLOSE)


class DiskWait:
    """Holds back input that comes during a wait, so that it meets the screen that follows.

    The disk usually answers within a frame, so for a brief moment the picture is left as it is,
    and no half-way state flickers. After that the frames go on. A long wait is announced, and what
    was pressed during it is forgotten, except for closing the window.
    """

    def __init__(self, disk: DiskThread, clock: Clock) -> None:
        self._disk, self._clock = disk, clock
        self._since = NEVER
        self._held: list[pygame.Event] = []

    @property
    def is_brief(self) -> bool:
        return self._disk.busy and self._since <= self._clock() < self._since + _BRIEF

    @property
    def is_on(self) -> bool:
        """Only an awaited answer is waited for longer than briefly. A move's write isn't one."""
        return self._disk.awaited or self.is_brief

    @property
    def long_from(self) -> float:
        return self._since + _LONG

    def begin(self) -> None:
        self._since = min(self._since, self._clock())

    def holds(self, event: pygame.Event) -> bool:
        """True if the event has been kept for `release`."""
        if self.is_on or self._held:
            self._held.append(event)
        return bool(self._held)

    def release(self) -> list[pygame.Event]:
        """Once the wait is over, the input that is still to be handled."""
        if self.is_on:
            return []
        was_long = self._clock() >= self.long_from
        held, self._held, self._since = self._held, [], NEVER
        return [event for event in held if not was_long or event.type in _CLOSING]

    def draw(self, canvas: Canvas, note: str) -> None:
        if self._clock() >= self.long_from:
            box = FRect((0, 0), _NOTE_SIZE).move_to(center=canvas.rect.center)
            canvas.box(box, COFFEE, 12, BRASS)
            canvas.label(note, LABEL, box, "center")
