"""Round portraits: which face a name gets, and the badge on a seat that the computer plays."""

import zlib
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.setup import Regular
from game.text.translator import SPARE_NAMES
from game.ui.paint import shapes
from game.ui.paint.colours import CREAM, WHITE, Colour
from game.ui.paint.faces import DARK, OTHER_FACES, SPARE_FACES, Pen, draw_face
from game.ui.paint.regular_faces import FACES

_SCREEN = (120, 226, 200)


def cast(names: Sequence[str]) -> tuple[int, ...]:
    """A different face for each name, whatever the seating. A spare name's is never lent."""
    faces: dict[str, int] = {name: face for face, name in enumerate(SPARE_NAMES)}
    for name in sorted(set(names) - set(SPARE_NAMES)):
        face = SPARE_FACES + zlib.crc32(name.casefold().encode(errors="replace")) % OTHER_FACES
        while face in faces.values():
            face += 1
        faces[name] = face
    return tuple(faces[name] for name in names)


@lru_cache(maxsize=64)
def portrait(
    face: int | Regular, side: int, colour: Colour, rim: Colour, *, computer: bool
) -> Surface:
    pen = Pen(max(300, 3 * side))
    if isinstance(face, Regular):
        FACES[face](pen)
    else:
        draw_face(pen, face, colour)
    picture = pygame.transform.smoothscale(pen.surface, (side, side))
    picture.blit(shapes.disc(side, WHITE, None), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shapes.disc(side, (*rim[:3], 0), rim))
    if computer:
        badge = _computer_badge(max(2, round(side * 0.42)))
        picture.blit(badge, badge.get_rect(bottomleft=(0, side)))
    return picture


def _computer_badge(side: int) -> Surface:
    """A small monitor on a dark disc."""
    pen = Pen(max(120, 3 * side))
    pen.surface.fill(DARK)
    pen.shape(CREAM, (20, 24), (80, 24), (80, 66), (20, 66))
    pen.shape(_SCREEN, (27, 31), (73, 31), (73, 59), (27, 59))
    pen.shape(CREAM, (44, 66), (56, 66), (56, 73), (66, 73), (66, 80), (34, 80), (34, 73), (44, 73))
    badge = pygame.transform.smoothscale(pen.surface, (side, side))
    badge.blit(shapes.disc(side, WHITE, None), special_flags=pygame.BLEND_RGBA_MULT)
    return badge
