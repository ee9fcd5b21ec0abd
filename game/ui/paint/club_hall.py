"""The pictures of the club: its hall, and the tables in it."""

from collections.abc import Callable
from enum import Enum, auto
from weakref import WeakKeyDictionary

import pygame
from pygame import FRect, Surface

from game.ui.paint.art import Stage, draw_art, draw_backdrop
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import NIGHT, WALL, mixed

TABLE_SIZE = (330, 190)

_SEATS = {1: (165,), 2: (108, 222), 3: (78, 165, 252)}  # the middle of each
_FIGURE, _WAIST = (112, 122), 132
_GLOOM, _GLOOM_FLOOR = (196, 204, 212), (4, 10, 12)  # what darkness multiplies by, and then adds

_dimmed: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()


class TableLight(Enum):
    """How far a person has come with a table."""

    BEATEN = auto()  # it wears a rosette
    OPEN = auto()  # its lamp is lit
    NOT_YET = auto()  # it is in the dark


def draw_hall(canvas: Canvas) -> None:
    """Fill the window with the hall. Text reads well on its floor, from 280 down the page."""
    draw_backdrop(canvas, "club/hall", mixed(NIGHT, WALL, 0.5))


class ClubTable:
    """A table in its alcove, in `rect`, with `seats` for up to three regulars behind it."""

    def __init__(self, rect: FRect, regulars: int, light: TableLight, *, top: bool = False) -> None:
        self._stage, self._light = Stage(rect, TABLE_SIZE), light
        self._prefix = "club/top-" if top else "club/"
        self.rect, (width, height) = self._stage.rect, _FIGURE
        self.seats = [
            self._stage.place(x - width / 2, _WAIST - height, width, height)
            for x in _SEATS[regulars]
        ]

    def draw(self, canvas: Canvas, draw_figures: Callable[[Canvas], object]) -> None:
        """Draw the alcove, the figures and the table. In the dark, the figures are dimmed too."""

        def draw_layers() -> None:
            lamp = "lit" if self._light is TableLight.OPEN else "unlit"
            draw_art(canvas, f"{self._prefix}alcove-{lamp}", self.rect)
            draw_figures(canvas)
            draw_art(canvas, f"{self._prefix}table", self.rect)

        if self._light is TableLight.NOT_YET:
            canvas.blit_all((_dim(sprite), at) for sprite, at in canvas.record(draw_layers))
        else:
            draw_layers()
        if self._light is TableLight.BEATEN:
            draw_art(canvas, "club/rosette", self._stage.place(274, 118, 48, 70))


def _dim(sprite: Surface) -> Surface:
    if sprite not in _dimmed:
        _dimmed[sprite] = dim = sprite.copy()
        dim.fill(_GLOOM, special_flags=pygame.BLEND_RGB_MULT)
        dim.fill(_GLOOM_FLOOR, special_flags=pygame.BLEND_RGB_ADD)
    return _dimmed[sprite]
