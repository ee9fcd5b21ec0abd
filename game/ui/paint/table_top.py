"""The ground of the table's picture: the club's wall, the mahogany, and the cloth sunk into it."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import FRect, Rect, Surface

from game.ui.paint import art, shapes, textures
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BLACK, WHITE, veiled

_WALL_TILE, _CORNER, _SHADOW = 58, 22, 10
_LIT_EDGE = (168, 104, 58)

_Area = tuple[int, ...]


def draw_table_top(canvas: Canvas, boards: Sequence[FRect], felt: FRect) -> None:
    """Cover the window with wall, the rectangles `boards` with wood, and `felt` with cloth."""
    areas = tuple(tuple(canvas.pixels(board)) for board in boards)
    canvas.blit(table_top(canvas.pixel_size, areas, tuple(canvas.pixels(felt)), canvas.scale))


@lru_cache(maxsize=2)  # with the side panel and without
def table_top(size: shapes.Size, boards: tuple[_Area, ...], felt: _Area, scale: float) -> Surface:
    picture, wood = _wall(size, scale), textures.wood(size)
    corner, edge = round(_CORNER * scale), round(2 * scale)
    rects = [Rect(board) for board in boards]
    for rect in rects:
        for piece, (x, y) in shapes.glow_rim(rect.size, round(_SHADOW * scale), veiled(BLACK, 0.6)):
            picture.blit(piece, Rect(rect.x + x, rect.y + y, 0, 0).move(*[-_SHADOW * scale] * 2))
    # Every lit edge goes down before any wood, so that the boards join without a seam.
    for rect in rects:
        outline = rect.inflate(2 * edge, 2 * edge)
        for piece, at in shapes.box_pieces(outline.size, corner + edge, _LIT_EDGE, None, 0):
            picture.blit(piece, outline.move(at))
    for rect in rects:
        _lay_wood(picture, wood, rect, corner)
    picture.blit(textures.felt((felt[2], felt[3]), scale), felt[:2])
    return picture


def _wall(size: shapes.Size, scale: float) -> Surface:
    side = round(_WALL_TILE * scale)
    tile = art.render(art.Order("table/wall", (side, side), side / _WALL_TILE, (0, 0), opaque=True))
    wall = Surface(size)
    wall.fblits((tile, (x, y)) for x in range(0, size[0], side) for y in range(0, size[1], side))
    return wall


def _lay_wood(picture: Surface, wood: Surface, rect: Rect, corner: int) -> None:
    """Copy a rectangle of the wood, with its two upper corners rounded."""
    body = Rect(rect.left, rect.top + corner, rect.width, rect.height - corner)
    body = body.clip(picture.get_rect())
    picture.blit(wood, body, body)
    top = shapes.clear((rect.width, corner))
    top.blit(wood, (-rect.left, -rect.top))
    rounded = shapes.box((rect.width, 2 * corner + 1), corner, WHITE, None, 0)
    top.blit(rounded, special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(top, rect)
