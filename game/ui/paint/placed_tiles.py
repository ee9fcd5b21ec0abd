"""Tiles as they lie, fly and roll over, with their shadows."""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from game.storage.formats.preferences import TileStyle
from game.ui.paint import shapes, tile_sprites
from game.ui.paint.colours import BLACK, veiled
from game.ui.paint.dirty_rects import Blit
from game.ui.paint.tile_sprites import Face
from game.ui.tween import Pose

_DROP = 0.14  # how far below a lying tile its shadow falls, in short sides
_MODEL = 160  # pixels along the short side of the tile whose shadow serves for all


class PlacedTile(NamedTuple):
    """A tile to draw. `up` runs from 0, face down, to 1; `lift` from 0, on the table, to 1."""

    face: Face | None
    pose: Pose
    up: float = 1
    lift: float = 0
    dim: bool = False
    layer: int = 0  # in a stack


def tile_blits(pieces: Iterable[PlacedTile], scale: float, style: TileStyle) -> Iterator[Blit]:
    """Shadows, then tiles from the back of the table forward, so each hides the right edge."""
    ordered = sorted(pieces, key=lambda piece: (piece.lift, piece.layer, piece.pose.bottom))
    placed = [(piece, *_placed(piece, scale, style)) for piece in ordered]
    yield from (
        shadow for piece, shadow, _ in placed if shadow and not piece.lift and not piece.layer
    )
    for piece, shadow, tile in placed:
        if shadow and piece.lift:
            yield shadow
        yield tile


@lru_cache(maxsize=192)
def _placed(piece: PlacedTile, scale: float, style: TileStyle) -> tuple[Blit | None, Blit]:
    """Its shadow, unless that is part of the sprite, and itself."""
    x, y, side, angle = piece.pose
    unit, quarters = max(4, round(side * scale)), round(angle / 90)
    standing, tilt = quarters % 2 == 1, angle - 90 * quarters
    degrees = round(tilt / 3) * 3
    if degrees and piece.face is None and not piece.lift:
        loose = _loose(unit, standing, degrees, style)
        return None, (loose, loose.get_rect(center=(x * scale, y * scale)).topleft)

    shadow = _shadow(unit, standing, round(tilt / 6) * 6, piece.lift > 0.3)
    below = round(x * scale), round((y + side * (_DROP + 0.22 * piece.lift)) * scale)
    face = piece.face if piece.up > 0.5 else None
    if face and quarters % 4 >= 2:
        face = (face[1], face[0])
    if degrees or 0 < piece.lift < 1:
        drawn = tile_sprites.turned(face, unit, standing, piece.dim, degrees, style)
    else:
        drawn = tile_sprites.sprite(face, unit, standing, piece.dim, style)
    width, height = drawn.size
    if 0 < piece.up < 1:  # rolling over on its long side
        seen = max(0.12, abs(math.cos(piece.up * math.pi)))
        size = (round(width * seen), height) if standing else (width, round(height * seen))
        drawn = pygame.transform.smoothscale(drawn, size)
        width, height = size
    # Rounding down, never to even, keeps neighbours exactly one tile apart.
    left = math.floor(x * scale - width / 2 + 0.25)
    top = math.floor(y * scale - (height - tile_sprites.thickness(unit)) / 2 + 0.25)
    return (shadow, shadow.get_rect(center=below).topleft), (drawn, (left, top))


@lru_cache(maxsize=192)
def _loose(unit: int, standing: bool, degrees: int, style: TileStyle) -> Surface:
    """A face-down tile and its shadow in one, since the whole set moves at once in a shuffle."""
    shadow = _shadow(unit, standing, round(degrees / 6) * 6, False)
    tile = tile_sprites.turned.__wrapped__(None, unit, standing, False, degrees, style)
    drop = round(unit * _DROP)
    both = shapes.clear((shadow.width, shadow.height + 2 * drop))
    both.blit(shadow, (0, 2 * drop))
    middle = (both.width / 2, (both.height + tile_sprites.thickness(unit)) / 2)
    both.blit(tile, tile.get_rect(center=middle))
    return both


@lru_cache(maxsize=96)
def _shadow(unit: int, standing: bool, degrees: int, lifted: bool) -> Surface:
    """A blur can be stretched and turned roughly, which is far quicker than making it again."""
    if degrees:
        return pygame.transform.rotate(_shadow(unit, standing, 0, lifted), -degrees)
    model = _model_shadow(standing, lifted)
    return pygame.transform.scale_by(model, unit / _MODEL)


@cache
def _model_shadow(standing: bool, lifted: bool) -> Surface:
    size = (_MODEL, 2 * _MODEL) if standing else (2 * _MODEL, _MODEL)
    return shapes.glow(size, round(_MODEL * (0.3 if lifted else 0.15)), veiled(BLACK, 0.45))
