"""The picture of Play: one table, with a chair and a place card for each seat."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import FRect

from game.ui.paint.art import Stage, draw_art
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import AMBER, NIGHT, PAPER, mixed, veiled

SIZE = (760, 440)

_NEAR, _RIGHT, _FAR, _LEFT = (380, 388), (668, 262), (380, 150), (92, 262)  # a sitter's waist
_SIDES = {2: (_NEAR, _FAR), 3: (_NEAR, _RIGHT, _LEFT), 4: (_NEAR, _RIGHT, _FAR, _LEFT)}
_FIGURE, _CARD = (136, 150), (184, 60)
_CARD_EDGE = mixed(PAPER, AMBER, 0.45)


class Chair(NamedTuple):
    """One seat's figure, which stands on its bottom edge, its paper card, and the two together."""

    figure: FRect
    card: FRect
    place: FRect  # what to press


class PlayTable:
    """A table in `rect` with two, three or four `chairs`: the nearest, then on to its right."""

    def __init__(self, rect: FRect, seats: int) -> None:
        self._stage, self._sides = Stage(rect, SIZE), _SIDES[seats]
        self.chairs = [self._chair_at(*side) for side in self._sides]

    def draw(self, canvas: Canvas, draw_figure: Callable[[Canvas, int, FRect], object]) -> None:
        """Draw it all, with blank cards. `draw_figure` is given each chair's index and figure."""
        place = self._stage.place
        draw_art(canvas, "arches", place(130, -8, 500, 230))
        draw_art(canvas, "play/floor", self._stage.rect)
        for index, (x, y) in enumerate(self._sides[1:], 1):
            draw_art(canvas, "play/chair", place(x - 70, y - 134, 140, 248))
            draw_figure(canvas, index, self.chairs[index].figure)
        draw_art(canvas, "play/table", place(160, 140, 440, 284))
        # The nearest sitter has turned round to face us.
        draw_art(canvas, "play/chair-back", place(304, 316, 152, 124))
        draw_figure(canvas, 0, self.chairs[0].figure)
        for chair in self.chairs:
            canvas.box(chair.card.move(2, 5), veiled(NIGHT, 0.4), 6)
            canvas.box(chair.card.move(0, 2), _CARD_EDGE, 6)
            canvas.box(chair.card, PAPER, 6)

    def _chair_at(self, x: float, y: float) -> Chair:
        (width, height), (card_width, card_height) = _FIGURE, _CARD
        figure = self._stage.place(x - width / 2, y - height, width, height)
        card = self._stage.place(x - card_width / 2, y - 4, card_width, card_height)
        return Chair(figure, card, figure.union(card))
