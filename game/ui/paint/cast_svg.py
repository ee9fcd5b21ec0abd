"""Turns a drawing of one of the cast into the plain SVG that pygame's loader, NanoSVG, can read.

The drawings are in `assets/art/cast/`, whose README gives the conventions that are resolved here.
"""

import io
import re
from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cache
from xml.etree.ElementTree import Element, parse, tostring

import pygame
from pygame import Surface

from game.resources import ASSETS
from game.ui.paint.colours import Colour

Box = tuple[float, ...]  # left, top, width and height, in a drawing's units

_FOLDER = ASSETS / "art" / "cast"
# What each tone multiplies red, green and blue by, and then adds. Mixing in white or black would
# turn the colours grey, and the lamps are warm.
_TONES = {
    "light": ((1.04, 1.04, 1.0), (36, 26, 16)),
    "shade": ((0.83, 0.765, 0.775), (0, 0, 0)),
    "deep": ((0.6, 0.48, 0.5), (0, 0, 0)),
    "flush": ((0.8, 0.76, 0.78), (42, 13, 15)),
}
_DECLARED = re.compile(r"--(\w+):\s*#(\w{6})")
_VARIABLE = re.compile(r"var\(--(\w+)(?:-(\w+))?\)")


@dataclass(frozen=True)
class Styling:
    """What to show of a drawing: its optional parts, their colours and how they are moved."""

    tags: Set[str]
    materials: Mapping[str, Colour]
    moves: Mapping[str, str]  # a transform for each class of group


def toned(colour: Colour, tone: str | None) -> Colour:
    """A material's colour in the light, in the shade, in deep shade, or flushed."""
    if tone is None:
        return colour
    channels = zip(colour[:3], *_TONES[tone], strict=True)
    red, green, blue = (min(255, round(value * gain + lift)) for value, gain, lift in channels)
    return red, green, blue


def box_of(drawing: str, name: str) -> Box:
    """A box that the drawing's root gives: `viewBox` or `data-medallion`."""
    return tuple(map(float, _source(drawing).attrib[name].split()))


def materials_of(drawing: str) -> dict[str, Colour]:
    """The colours that the drawing declares for itself."""
    declared = _DECLARED.findall(_source(drawing).attrib["style"])
    return {name: (int(rgb[:2], 16), int(rgb[2:4], 16), int(rgb[4:], 16)) for name, rgb in declared}


def render(drawing: str, styling: Styling, box: Box, size: tuple[int, int]) -> Surface:
    """The part of the drawing within `box`, on a transparent ground of exactly `size`."""
    left, top, width, height = box
    fitted = f"scale({size[0] / width} {size[1] / height}) translate({-left} {-top})"
    root = Element("svg", width=str(size[0]), height=str(size[1]))
    root.append(whole := Element("g", transform=fitted))
    _copy_children(_source(drawing), whole, styling)
    materials = materials_of(drawing) | dict(styling.materials)

    def hexadecimal(variable: re.Match[str]) -> str:
        return "#" + bytes(toned(materials[variable[1]], variable[2])[:3]).hex()

    text = _VARIABLE.sub(hexadecimal, tostring(root, encoding="unicode"))
    return pygame.image.load_sized_svg(io.BytesIO(text.encode()), size)


def _copy_children(source: Element, target: Element, styling: Styling) -> None:
    for child in source:
        when = child.get("data-when")
        if child.tag in ("title", "desc") or (when and styling.tags.isdisjoint(when.split())):
            continue
        copy = Element("g" if child.tag == "use" else child.tag, child.attrib)
        if move := styling.moves.get(child.get("class", "")):
            copy.set("transform", move)
        target.append(copy)
        _copy_children(_part(child.attrib["href"]) if child.tag == "use" else child, copy, styling)


@cache
def _part(href: str) -> Element:
    file, name = href.removeprefix("../").split(".svg#")
    return next(group for group in _source(file) if group.get("id") == name)


@cache
def _source(drawing: str) -> Element:
    root = parse(_FOLDER / f"{drawing}.svg").getroot()
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]  # NanoSVG knows no namespaces
    return root
