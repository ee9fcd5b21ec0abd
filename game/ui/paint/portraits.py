"""Pictures of the cast, as round portraits or from the waist up, and which face a name gets."""

import zlib
from collections.abc import Sequence
from enum import StrEnum
from functools import lru_cache

import pygame
from pygame import Surface

from game.engine.setup import Regular
from game.text.translator import SPARE_NAMES
from game.ui.paint import cast_svg, shapes
from game.ui.paint.colours import WHITE, Colour, mixed
from game.ui.paint.faces import OTHER_FACES, SPARE_DRAWINGS, SPARE_FACES, has_whiskers, traits_of

FIGURE_ASPECT = 420 / 440  # a figure's width over its height, which is the same for everyone

_DUSK, _ROUGE = (38, 112, 124), (178, 40, 62)


class Expression(StrEnum):
    CALM = "calm"
    THINKING = "thinking"
    PLEASED = "pleased"
    DISMAYED = "dismayed"
    LAUGHING = "laughing"


class Gaze(StrEnum):
    """The side of the screen that a figure looks to, if its eyes are open."""

    LEFT = "left"
    AHEAD = "ahead"
    RIGHT = "right"


# How many degrees the head tilts, and how far the features slide as it is raised or bowed.
_CARRIAGE = {
    Expression.CALM: (0, 0),
    Expression.THINKING: (-5, 0),
    Expression.PLEASED: (4, -1),
    Expression.DISMAYED: (6, 2),
    Expression.LAUGHING: (-7, -3),
}
_TURN = {Gaze.LEFT: -3, Gaze.AHEAD: 0, Gaze.RIGHT: 3}


def cast(names: Sequence[str]) -> tuple[int, ...]:
    """A different face for each name, whatever the seating. A spare name's is never lent.

    A name says nothing of whiskers, so only a spare name's own face has any.
    """
    faces: dict[str, int] = {name: face for face, name in enumerate(SPARE_NAMES)}
    for name in sorted(set(names) - set(SPARE_NAMES)):
        face = SPARE_FACES + zlib.crc32(name.casefold().encode(errors="replace")) % OTHER_FACES
        while face in faces.values() or has_whiskers(face):
            face += 1
        faces[name] = face
    return tuple(faces[name] for name in names)


@lru_cache(maxsize=128)
def portrait(
    face: int | Regular,
    side: int,
    ground: Colour,
    rim: Colour,
    expression: Expression = Expression.CALM,
) -> Surface:
    """Head and shoulders in a ring. Regulars and spare names have a ground and shirt of their own.

    Anyone else's shirt is of the colour `ground`, against a teal that is tinged with it.
    """
    drawing = _drawing_of(face)
    own_ground = cast_svg.materials_of(drawing).get("ground")
    styling = _styling(face, expression, Gaze.AHEAD, None if own_ground else ground)
    box = cast_svg.box_of(drawing, "data-medallion")
    picture = Surface((side, side), pygame.SRCALPHA)
    picture.fill(own_ground or mixed(ground, _DUSK, 0.75))
    picture.blit(cast_svg.render(drawing, styling, box, (side, side)))
    picture.blit(shapes.disc(side, WHITE, None), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(shapes.disc(side, (*rim[:3], 0), rim))
    return picture


@lru_cache(maxsize=40)
def figure(
    who: int | Regular,
    height: int,
    expression: Expression = Expression.CALM,
    shirt: Colour | None = None,
    gaze: Gaze = Gaze.AHEAD,
) -> Surface:
    """Someone from the waist up, on a transparent ground whose bottom edge is the table's.

    Everyone is at one scale. A person wears `shirt`, and a regular wears their own clothes.
    """
    drawing = _drawing_of(who)
    size = (max(1, round(height * FIGURE_ASPECT)), height)
    styling = _styling(who, expression, gaze, shirt)
    return cast_svg.render(drawing, styling, cast_svg.box_of(drawing, "viewBox"), size)


def _drawing_of(who: int | Regular) -> str:
    if isinstance(who, Regular):
        return f"regulars/{who.value}"
    return f"spares/{SPARE_DRAWINGS[who]}" if who < SPARE_FACES else f"people/{traits_of(who).hair}"


def _styling(
    who: int | Regular, expression: Expression, gaze: Gaze, shirt: Colour | None
) -> cast_svg.Styling:
    tags, materials = {expression.value, gaze.value}, dict[str, Colour]()
    if not isinstance(who, Regular):
        if shirt:
            materials["shirt"] = shirt
        if who >= SPARE_FACES:
            traits = traits_of(who)
            lips = mixed(traits.skin, _ROUGE, 0.62)
            materials |= {"skin": traits.skin, "hair": traits.hair_colour, "lips": lips}
            tags |= {"glasses"} if traits.glasses else set()
            tags |= {"elderly"} if traits.elderly else set()
    tilt, nod = _CARRIAGE[expression]
    moves = {"tilts": f"rotate({tilt} 0 50)", "turns": f"translate({_TURN[gaze]} {nod})"}
    return cast_svg.Styling(tags, materials, moves)
