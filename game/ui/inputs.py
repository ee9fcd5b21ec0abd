"""What the player did, whatever the device. Scenes see these, never pygame's events."""

import sys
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


@dataclass(frozen=True, slots=True)
class DigitDown:
    """A number key has been pressed."""

    digit: int


@dataclass(frozen=True, slots=True)
class DigitUp:
    """A number key has been released."""

    digit: int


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
    HINT = auto()
    COUNT = auto()
    PLAN = auto()
    MEMORY = auto()
    REVIEW = auto()
    HELP = auto()
    KEYS = auto()
    FULL_SCREEN = auto()
    SPEECH = auto()
    TEXT_SIZE = auto()
    SAY_AGAIN = auto()
    SAY_TILES = auto()
    SAY_WHAT_FITS = auto()
    SAY_ENDS = auto()
    SAY_LAST_TURNS = auto()
    SAY_PASSES = auto()
    SAY_SCORE = auto()
    LOOK = auto()  # the key that shows a rack has gone down
    STOP_LOOKING = auto()  # and has come up
    FOCUS_LOST = auto()  # the window lost the focus


Input = (
    PointerDown | PointerMove | PointerUp | RightClick | FileDrop | DigitDown | DigitUp | Command
)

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
    pygame.K_h: Command.HINT,
    pygame.K_c: Command.COUNT,
    pygame.K_n: Command.PLAN,
    pygame.K_m: Command.MEMORY,
    pygame.K_r: Command.REVIEW,
    pygame.K_v: Command.LOOK,
    pygame.K_PAGEUP: Command.EARLIER,
    pygame.K_PAGEDOWN: Command.LATER,
    pygame.K_F1: Command.HELP,
    pygame.K_F2: Command.SPEECH,
    pygame.K_F3: Command.TEXT_SIZE,
    pygame.K_a: Command.SAY_AGAIN,
    pygame.K_t: Command.SAY_TILES,
    pygame.K_w: Command.SAY_WHAT_FITS,
    pygame.K_e: Command.SAY_ENDS,
    pygame.K_j: Command.SAY_LAST_TURNS,
    pygame.K_k: Command.SAY_PASSES,
    pygame.K_o: Command.SAY_SCORE,
    pygame.K_F11: Command.FULL_SCREEN,
}
DIGIT_KEYS = {pygame.K_0 + digit: digit for digit in range(10)}
_WITH_SHIFT = {
    Command.NEXT: Command.PREVIOUS,
    Command.LEFT: Command.MOVE_LEFT,
    Command.RIGHT: Command.MOVE_RIGHT,
}
CTRL, ALT, CMD, SHIFT = pygame.KMOD_CTRL, pygame.KMOD_ALT, pygame.KMOD_GUI, pygame.KMOD_SHIFT
_MAC_SHORTCUTS = {
    (CMD, pygame.K_z): Command.UNDO,
    (CMD | SHIFT, pygame.K_z): Command.REDO,
    (CMD | CTRL, pygame.K_f): Command.FULL_SCREEN,
}
_PC_SHORTCUTS = {
    (CTRL, pygame.K_z): Command.UNDO,
    (CTRL | SHIFT, pygame.K_z): Command.REDO,
    (CTRL, pygame.K_y): Command.REDO,
    (ALT, pygame.K_RETURN): Command.FULL_SCREEN,
}


def _read_key(event: pygame.Event) -> Command | DigitDown | None:
    if event.unicode in ("?", "¿"):  # by the letter, since its key differs between keyboards
        return Command.KEYS
    key = _latin_key(event)
    held = {modifier for modifier in (CTRL, ALT, CMD, SHIFT) if event.mod & modifier}
    if held - {SHIFT}:  # any other combination belongs to the system
        shortcuts = _MAC_SHORTCUTS if sys.platform == "darwin" else _PC_SHORTCUTS
        return shortcuts.get((sum(held), key))
    if key in DIGIT_KEYS:
        return DigitDown(DIGIT_KEYS[key])
    command = KEYS.get(key)
    return _WITH_SHIFT.get(command, command) if command and held else command


def _read_release(key: int) -> Command | DigitUp | None:
    if key in DIGIT_KEYS:
        return DigitUp(DIGIT_KEYS[key])
    return Command.STOP_LOOKING if KEYS.get(key) is Command.LOOK else None


def _latin_key(event: pygame.Event) -> int:
    """Return the key that was pressed, as a Latin keyboard would have it.

    On a keyboard of another alphabet, a letter key stands for the Latin one in its place.
    """
    key: int = event.key
    scancode: int = getattr(event, "scancode", 0)
    if pygame.KSCAN_1 <= scancode <= pygame.KSCAN_0:  # French keyboards have signs there
        return pygame.K_0 + (1 + scancode - pygame.KSCAN_1) % 10
    in_ascii = 0 < key < 128
    if not in_ascii and key not in KEYS and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return pygame.K_a + scancode - pygame.KSCAN_A
    return key


def read_input(event: pygame.Event, units_per_point: float) -> Input | None:
    if event.type == pygame.KEYDOWN:
        return _read_key(event)
    if event.type == pygame.KEYUP:
        return _read_release(_latin_key(event))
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
