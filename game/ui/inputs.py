"""What the player did, whatever the device. Scenes see these, never pygame's events."""

from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

import pygame

from game.ui.tween import XY


@dataclass(frozen=True, slots=True)
class PointerDown:
    """The main button has been pressed."""

    at: XY


@dataclass(frozen=True, slots=True)
class PointerMove:
    """The pointer has moved, with or without a button held."""

    at: XY


@dataclass(frozen=True, slots=True)
class PointerUp:
    """The main button has been released."""

    at: XY


@dataclass(frozen=True, slots=True)
class RightClick:
    """A press of the right button. Whatever it does can be done without it."""

    at: XY


@dataclass(frozen=True, slots=True)
class FileDrop:
    """A file has been dropped on the window."""

    path: Path


class Command(Enum):
    """What a key or the mouse wheel asks for."""

    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    CONFIRM = auto()
    CANCEL = auto()
    FLIP = auto()
    SORT = auto()
    MOVE_LEFT = auto()
    MOVE_RIGHT = auto()
    UNDO = auto()
    REDO = auto()
    LOG = auto()
    EARLIER = auto()
    LATER = auto()
    SCORE = auto()
    UNCOVER = auto()
    HINT = auto()
    COUNT = auto()
    PLAN = auto()
    REVIEW = auto()
    HELP = auto()
    KEYS = auto()
    FULL_SCREEN = auto()
    FOCUS_LOST = auto()  # the window lost the focus


Input = PointerDown | PointerMove | PointerUp | RightClick | FileDrop | Command

KEYS = {
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_TAB: Command.NEXT,
    pygame.K_RETURN: Command.CONFIRM,
    pygame.K_KP_ENTER: Command.CONFIRM,
    pygame.K_SPACE: Command.CONFIRM,
    pygame.K_ESCAPE: Command.CANCEL,
    pygame.K_f: Command.FLIP,
    pygame.K_s: Command.SORT,
    pygame.K_z: Command.UNDO,
    pygame.K_y: Command.REDO,
    pygame.K_l: Command.LOG,
    pygame.K_p: Command.SCORE,
    pygame.K_v: Command.UNCOVER,
    pygame.K_h: Command.HINT,
    pygame.K_c: Command.COUNT,
    pygame.K_n: Command.PLAN,
    pygame.K_r: Command.REVIEW,
    pygame.K_PAGEUP: Command.EARLIER,
    pygame.K_PAGEDOWN: Command.LATER,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
}
_WITH_SHIFT = {
    Command.NEXT: Command.PREVIOUS,
    Command.LEFT: Command.MOVE_LEFT,
    Command.RIGHT: Command.MOVE_RIGHT,
}


def read_input(event: pygame.Event, units_per_point: float) -> Input | None:
    if event.type == pygame.KEYDOWN:
        if event.unicode in ("?", "¿"):  # by the letter, since its key differs between keyboards
            return Command.KEYS
        command = KEYS.get(event.key)
        shifted = event.mod & pygame.KMOD_SHIFT
        return _WITH_SHIFT.get(command, command) if command and shifted else command
    if event.type == pygame.DROPFILE:
        return FileDrop(Path(event.file))
    if event.type == pygame.MOUSEWHEEL and event.y:
        return Command.EARLIER if event.y > 0 else Command.LATER
    if event.type == pygame.WINDOWFOCUSLOST:
        return Command.FOCUS_LOST
    if event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        return None
    at = (event.pos[0] * units_per_point, event.pos[1] * units_per_point)
    if event.type == pygame.MOUSEMOTION:
        return PointerMove(at)
    if event.button == pygame.BUTTON_LEFT:
        return PointerDown(at) if event.type == pygame.MOUSEBUTTONDOWN else PointerUp(at)
    if event.button == pygame.BUTTON_RIGHT and event.type == pygame.MOUSEBUTTONDOWN:
        return RightClick(at)
    return None
