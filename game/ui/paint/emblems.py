"""The small pictures that stand for a game, or for a promotion."""

from pygame import FRect

from game.ui.paint.art import draw_art
from game.ui.paint.canvas import Canvas

_WITH_EMBLEMS = ("cuban", "longana")


def draw_emblem(canvas: Canvas, game: str, rect: FRect) -> None:
    """Draw a game's round emblem: the bending line, or the star with four arms."""
    if game in _WITH_EMBLEMS:
        draw_art(canvas, f"emblem-{game}", rect)


def draw_trophy(canvas: Canvas, rect: FRect) -> None:
    """Draw the cup in its laurel, which is square."""
    draw_art(canvas, "trophy", rect)
