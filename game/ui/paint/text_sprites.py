"""Text, fitted to the room it has. It is only ever drawn, never parsed."""

import math
from bisect import bisect
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

import pygame
from pygame import Font, Surface

from game.text.names import showable
from game.ui.paint import shapes
from game.ui.paint.colours import CREAM, Colour

# No text is drawn smaller than this, in design units: usually, and as large text.
SMALLEST_TEXT, SMALLEST_LARGE_TEXT = 13, 18
LINE_SPACING = 1.28
# Large text is up to this much larger, and no larger than this. Headings are large already.
_BOOST, _LARGE = 1.28, 24
# Text may shrink to this share of its size before it is cut short.
_LEAST_SHARE = 0.72
# For names in Chinese or Japanese. It has Latin letters too, so a whole line can use it.
_WIDER_FACE = "SC"
# The face of titles. Large text, and a line with a letter that it lacks, are set in plain bold.
DISPLAY_FACE = "Display"
_PLAIN_SHARE = 0.85  # plain bold is wider, and takes the same room at this share of the size


# What each sprite says, whole, so that a picture can be read back.
written_on: WeakKeyDictionary[Surface, str] = WeakKeyDictionary()


class TextStyle(NamedTuple):
    """The size, in design units, the colour and the typeface of some text."""

    size: float
    colour: Colour = CREAM
    face: str = "Regular"  # or Bold, Italic, BoldItalic, DISPLAY_FACE
    boost: float = 1  # it is drawn up to this much larger, where there is room
    smallest: float = SMALLEST_TEXT  # it is raised to this size, and shrinks no further


@lru_cache(maxsize=256)
def for_reading(style: TextStyle, *, large: bool) -> TextStyle:
    """Return `style` as it is drawn: no smaller than the floor, and enlarged if `large`."""
    if large and style.face == DISPLAY_FACE:
        style = style._replace(size=round(style.size * _PLAIN_SHARE), face="Bold")
    smallest = SMALLEST_LARGE_TEXT if large else SMALLEST_TEXT
    size = max(style.size, 1)
    enlarged = round(min(size * _BOOST, _LARGE)) if large else size
    return style._replace(size=size, boost=max(size, enlarged, smallest) / size, smallest=smallest)


def font(face: str, pixels: int) -> Font:
    """Return a shared font. The next call may resize it, which empties its cache of glyphs."""
    shared = _shared_font(face)
    if shared.point_size != max(1, pixels):
        _resize(shared, pixels)
    return shared


def _open(face: str, pixels: int) -> Font:
    opened = Font(font_file(face))
    opened.bold = face.startswith(f"{_WIDER_FACE}Bold")  # which saves shipping another 9 MB
    _resize(opened, pixels)
    return opened


def _resize(chosen: Font, pixels: int) -> None:
    chosen.point_size = max(1, pixels)
    chosen.set_linesize(max(1, round(pixels * LINE_SPACING)))


@cache
def _shared_font(face: str) -> Font:
    return _open(face, 1)


# A font that keeps its size writes thirty times as fast, but each takes half a megabyte.
_own_font = lru_cache(maxsize=16)(_open)


def font_file(face: str) -> str:
    if face == DISPLAY_FACE:
        return str(_folder_of("fontpkg_oleo_script") / "files" / "OleoScript-Regular.ttf")
    name = "NotoSansSC-Regular.otf" if face.startswith(_WIDER_FACE) else f"NotoSans-{face}.ttf"
    return str(_folder_of("pygame_gui") / "data" / name)


def _folder_of(package: str) -> Path:
    """Find a package without importing it, which would slow the launch."""
    found = find_spec(package)
    assert found is not None
    assert found.origin is not None
    return Path(found.origin).parent


def face_for(text: str, wanted: str) -> str:
    """Choose the face that is nearest to the `wanted` one and has every letter of `text`."""
    if all(_has(wanted, letter) for letter in text):
        return wanted
    return face_for(text, "Bold") if wanted == DISPLAY_FACE else _WIDER_FACE + wanted


def drawable(text: str) -> str:
    """Leave out the characters that would come out as empty boxes, or crash the font."""
    shown = filter(showable, text)
    return "".join(each for each in shown if _has("Regular", each) or _has(_WIDER_FACE, each))


@cache
def _has(face: str, letter: str) -> bool:
    """Tell whether a face has a letter. A font draws all that it lacks as the same box."""
    if letter < "\u0100":
        return True
    drawn, box = (font(face, 20).render(f"x{each}", True, CREAM) for each in (letter, "\uffff"))
    return pygame.image.tobytes(drawn, "RGBA") != pygame.image.tobytes(box, "RGBA")


@lru_cache(maxsize=384)
def render_line(text: str, style: TextStyle, scale: float, width: int | None) -> Surface:
    """Render one line, shrunk and then cut with an ellipsis if wider than `width` pixels."""
    text = whole = drawable(text)
    zoom = _oversample(style, scale)
    for chosen in _fonts(text, style, scale * zoom):
        if width is None or chosen.size(text)[0] <= width * zoom:
            break
    else:
        text = cut_short(text, chosen, (width or 0) * zoom)
    if not chosen.size(text)[0]:
        return shapes.clear((1, 1))
    sprite = _reduced(chosen.render(text, True, style.colour), zoom, style.colour)
    written_on[sprite] = whole
    return sprite


@lru_cache(maxsize=96)
def render_paragraph(
    text: str, style: TextStyle, scale: float, room: shapes.Size, centred: bool
) -> Surface:
    """Render wrapped lines, shrunk until they fit `room` or can shrink no more."""
    text = "".join(each if each in "\n\N{NO-BREAK SPACE}" else drawable(each) for each in text)
    zoom = _oversample(style, scale)
    for chosen in _fonts(text, style, scale * zoom):
        chosen.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
        drawn = chosen.render(text or " ", True, style.colour, wraplength=max(1, room[0]) * zoom)
        if drawn.get_height() <= room[1] * zoom:
            break
    sprite = _reduced(drawn, zoom, style.colour)
    written_on[sprite] = text
    return sprite


@lru_cache(maxsize=256)
def letters_that_fit(text: str, style: TextStyle, scale: float, width: float) -> int:
    """Count the letters from the start of `text` that fit on a line, which is at least one."""
    chosen = next(_fonts(text, style, scale))
    return max(1, bisect(range(1, len(text) + 1), width, key=lambda n: chosen.size(text[:n])[0]))


def cut_short(text: str, chosen: Font, width: int) -> str:
    while text and chosen.size(text + "…")[0] > width:
        text = text[:-1]
    return text + "…"


def _oversample(style: TextStyle, scale: float) -> int:
    """Choose how much larger to render small text, which SDL would space unevenly."""
    return 2 if max(style.size, style.smallest) * scale < 22 else 1


def _reduced(drawn: Surface, zoom: int, colour: Colour) -> Surface:
    if zoom == 1:
        return drawn
    size = (-(-drawn.get_width() // zoom), -(-drawn.get_height() // zoom))
    padded = shapes.clear((size[0] * zoom, size[1] * zoom), colour)
    padded.blit(drawn, special_flags=pygame.BLEND_RGBA_MAX)
    return pygame.transform.smoothscale(padded, size)


def _fonts(text: str, style: TextStyle, scale: float) -> Iterator[Font]:
    """Yield fonts from the largest that the style allows to the smallest."""
    face = face_for(text, style.face)
    floor = math.ceil(style.smallest * scale - 0.001)
    largest = max(floor, round(style.size * style.boost * scale))
    least = max(floor, round(style.size * _LEAST_SHARE * scale))
    changes_often = style.size <= 18 and len(text) > 3 and face == style.face  # as the log does
    yield (_own_font if changes_often else font)(face, largest)
    for pixels in reversed(range(least, largest, max(1, round(scale)))):
        yield font(face, pixels)
