"""Confetti, for the end of a game."""

import math
from random import Random

import pygame
from pygame import FRect

from game.ui.paint import shapes
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CORAL, CREAM, SIDES

_COLOURS = (*SIDES, CORAL, CREAM)
_REACH = 9  # the radius of one piece


def draw_confetti(canvas: Canvas, area: FRect, progress: float, count: int = 140) -> None:
    """It starts at the top of `area` at progress 0, and has all reached the bottom by 1."""
    if not 0 < progress < 1:
        return
    rng = Random(9)
    for _ in range(count):
        start, across, sway, spin = rng.uniform(0, 0.45), rng.random(), rng.random(), rng.random()
        colour = rng.choice(_COLOURS)
        fallen = (progress - start) / (0.4 + 0.15 * spin)
        if 0 < fallen < 1:
            x = area.left + across * area.width + 30 * math.sin(7 * fallen + 6 * sway)
            y = area.top + fallen * area.height
            cos, sin = math.cos(14 * fallen * (spin + 0.4)), math.sin(14 * fallen * (spin + 0.4))
            flat = 1.5 + 3 * abs(math.sin(19 * fallen + 6 * sway))
            corners = ((-7, -flat), (7, -flat), (7, flat), (-7, flat))
            turned = ((_REACH + a * cos - b * sin, _REACH + a * sin + b * cos) for a, b in corners)
            scrap = shapes.clear(canvas.pixel((2 * _REACH, 2 * _REACH)))
            pygame.draw.polygon(scrap, colour, list(map(canvas.pixel, turned)))
            canvas.picture(scrap, (x, y))
