"""Buttons. They are painted here, because pygame_gui's rounded ones are too slow at 4K."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect

from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import (
    AMBER,
    COFFEE,
    CREAM,
    FADED,
    GOLD,
    INK,
    MIST,
    NIGHT,
    RIM,
    WALL,
    WELL,
    Colour,
    mixed,
    veiled,
)
from game.ui.paint.text_sprites import TextStyle

Picture = Callable[[Canvas, FRect], object]

RADIUS = 12
MENU_INDENT = 22  # from the left edge of a QUIET or MENU_MAIN button to its words

_LIP = 4  # the thickness that shows under a main button, as under a tile
_NOTE_SIZE, _MENU_NOTE_SIZE = 16, 18


class ButtonStyle(Enum):
    """How a button looks. Only the next step on a page is gold."""

    PLAIN = auto()
    MAIN = auto()
    # Like MAIN, but Enter doesn't press it: a key tapped once too often mustn't show a rack.
    GUARDED = auto()
    CHOSEN = auto()
    QUIET = auto()  # only its words, on the left, until it is pointed at or has the focus
    MENU_MAIN = auto()  # MAIN with its words on the left, to line up with QUIET ones
    UNSEEN = auto()  # a clickable area that its scene draws

    @property
    def is_main(self) -> bool:
        """Whether Enter presses it when nothing has the focus."""
        return self in (ButtonStyle.MAIN, ButtonStyle.MENU_MAIN)


class _Colours(NamedTuple):
    """A button's face, its edge, its label and its note."""

    face: Colour
    rim: Colour | None
    ink: Colour
    note: Colour


_GOLDEN = (ButtonStyle.MAIN, ButtonStyle.GUARDED, ButtonStyle.MENU_MAIN)
_ON_THE_LEFT = (ButtonStyle.QUIET, ButtonStyle.MENU_MAIN)
_GOLD = _Colours(GOLD, None, COFFEE, mixed(COFFEE, AMBER, 0.2))
_PLAIN = _Colours(WELL, RIM, CREAM, MIST)
_CHOSEN = _Colours(CREAM, CREAM, INK, INK)
_DISABLED = _Colours(mixed(NIGHT, WALL, 0.3), WALL, (136, 162, 162), (136, 162, 162))


@dataclass(frozen=True, slots=True)
class Button:
    """A button as a scene has laid it out, with an optional `note` under its label."""

    rect: FRect
    label: str
    press: Callable[[], object] | None  # None when disabled
    look: ButtonStyle
    size: float
    note: str
    picture: Picture | None = None  # in a square at its left end


def draw_button(canvas: Canvas, button: Button, *, hovered: bool, held: bool) -> None:
    if button.look is ButtonStyle.UNSEEN:
        if hovered:
            canvas.box(button.rect.inflate(6, 6), veiled(GOLD, 0), 7, GOLD, 2.5)
        return
    hovered, held = hovered and bool(button.press), held and bool(button.press)
    colours, face = _colours_of(button, hovered=hovered, held=held), button.rect.copy()
    if button.look in _GOLDEN and button.press:
        face.height -= _LIP
        canvas.box(face.move(0, _LIP), AMBER, RADIUS)
        face.y += _LIP - 1 if held else 0
    if hovered or button.look is not ButtonStyle.QUIET:
        canvas.box(
            face, colours.face, RADIUS, colours.rim, 3 if button.look is ButtonStyle.CHOSEN else 1.5
        )
    if button.picture:
        square = face.move_to(width=face.height)
        button.picture(canvas, square.inflate(-10, -10).move(2, 0))
        face = FRect(square.right - 4, face.top, face.width - square.width + 4, face.height)
    write = _write_on_the_left if button.look in _ON_THE_LEFT else _write_in_the_middle
    write(canvas, button, face, colours)


def _colours_of(button: Button, *, hovered: bool, held: bool) -> _Colours:
    if not button.press:
        return _DISABLED
    if button.look in _GOLDEN:
        return _GOLD._replace(face=mixed(GOLD, CREAM, 0.35)) if hovered else _GOLD
    if button.look is ButtonStyle.CHOSEN:
        return _CHOSEN._replace(rim=GOLD) if hovered else _CHOSEN
    if not hovered:
        return _PLAIN
    face = NIGHT if held else mixed(WALL, RIM, 0.2)
    if button.look is ButtonStyle.QUIET:
        return _Colours(face, None, GOLD, FADED)
    return _Colours(face, GOLD, CREAM, FADED)


def _write_in_the_middle(canvas: Canvas, button: Button, face: FRect, colours: _Colours) -> None:
    (x, y), room = face.center, face.width - 14
    if button.note:
        canvas.text(button.note, TextStyle(_NOTE_SIZE, colours.note), (x, y + 14), width=room - 16)
        y -= 12
    canvas.text(button.label, TextStyle(button.size, colours.ink, "Bold"), (x, y - 1), width=room)


def _write_on_the_left(canvas: Canvas, button: Button, face: FRect, colours: _Colours) -> None:
    label = TextStyle(button.size, colours.ink, "Bold")
    x, y, room = face.left + MENU_INDENT, face.centery - 1, face.width - MENU_INDENT - 8
    if button.note:
        note = TextStyle(_MENU_NOTE_SIZE, colours.note)
        below = y + canvas.line_height(label) / 2
        canvas.text(button.note, note, (x, below), "midleft", room)
        y -= canvas.line_height(note) / 2 + 1
    canvas.text(button.label, label, (x, y), "midleft", room)
