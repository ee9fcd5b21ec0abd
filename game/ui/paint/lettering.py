"""Text, fitted to the room it has. It is only ever drawn, never parsed."""

from functools import lru_cache
from importlib.resources import files
from typing import NamedTuple

import pygame
from pygame import Font, Surface

from game.text.names import showable
from game.ui.paint import shapes
from game.ui.paint.colours import CREAM, Colour

# Text may shrink to this share of its size before it is cut short.
_SMALLEST = 0.72


class Style(NamedTuple):
    size: float
    colour: Colour = CREAM
    face: str = "Regular"  # or Bold, Italic, BoldItalic


@lru_cache(maxsize=48)
def font(face: str, pixels: int) -> Font:
    loaded = Font(str(files("pygame_gui.data") / f"NotoSans-{face}.ttf"), max(1, pixels))
    loaded.set_linesize(max(1, round(pixels * 1.28)))
    return loaded


@lru_cache(maxsize=384)
def line(text: str, style: Style, scale: float, width: int | None) -> Surface:
    """One line, shrunk and then cut with an ellipsis if it is wider than `width` pixels."""
    text = "".join(filter(showable, text))
    zoom = _oversample(style, scale)
    for pixels in _sizes(style, scale * zoom):
        chosen = font(style.face, pixels)
        if width is None or chosen.size(text)[0] <= width * zoom:
            break
    else:
        text = cut_short(text, chosen, (width or 0) * zoom)
    if not chosen.size(text)[0]:
        return shapes.clear((1, 1))
    return _reduced(chosen.render(text, True, style.colour), zoom, style.colour)


@lru_cache(maxsize=96)
def paragraph(text: str, style: Style, scale: float, room: shapes.Size, centred: bool) -> Surface:
    """Wrapped lines, shrunk until they fit `room` or can shrink no more."""
    text = "".join(
        letter for letter in text if showable(letter) or letter in "\n\N{NO-BREAK SPACE}"
    )
    zoom = _oversample(style, scale)
    for pixels in _sizes(style, scale * zoom):
        chosen = font(style.face, pixels)
        chosen.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        drawn = chosen.render(text or " ", True, style.colour, wraplength=max(1, room[0]) * zoom)
        if drawn.get_height() <= room[1] * zoom:
            break
    return _reduced(drawn, zoom, style.colour)


def cut_short(text: str, chosen: Font, width: int) -> str:
    while text and chosen.size(text + "…")[0] > width:
        text = text[:-1]
    return text + "…"


def _oversample(style: Style, scale: float) -> int:
    """SDL puts each letter on a whole pixel, which spaces small text unevenly."""
    return 2 if style.size * scale < 22 else 1


def _reduced(drawn: Surface, zoom: int, colour: Colour) -> Surface:
    if zoom == 1:
        return drawn
    size = (-(-drawn.get_width() // zoom), -(-drawn.get_height() // zoom))
    padded = shapes.clear((size[0] * zoom, size[1] * zoom), colour)
    padded.blit(drawn, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, size)


def _sizes(style: Style, scale: float) -> range:
    full = max(1, round(style.size * scale))
    return range(full, max(1, round(full * _SMALLEST)) - 1, -max(1, round(scale)))
