"""A surface that is drawn on in design units."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from game.storage.preferences import Preferences
from game.ui.motion import XY, Pose
from game.ui.paint import lettering, materials, shapes, tiles
from game.ui.paint.colours import BLACK, Colour, veiled
from game.ui.paint.lettering import Style
from game.ui.paint.tiles import Face

PAGE = (1280, 720)
# Large text is up to this much larger, and no larger than this. Headings are large already.
_BOOST, _LARGE = 1.28, 24


class Piece(NamedTuple):
    """A tile to draw. `up` runs from 0, face down, to 1; `lift` from 0, on the table, to 1."""

    face: Face | None
    pose: Pose
    up: float = 1
    lift: float = 0
    dim: bool = False
    layer: int = 0  # in a stack


class Tip(NamedTuple):
    """What to say when `rect` is pointed at."""

    rect: FRect
    term: str
    meaning: str


class Canvas:
    def __init__(self, surface: Surface, liked: Preferences) -> None:
        self.surface, self.liked = surface, liked
        self.tips: list[Tip] = []  # for the picture being drawn
        self.kept: tuple[object, Surface] | None = None  # the last backdrop, and what it showed
        self.pixel_size = width, height = surface.get_size()
        self.scale = min(width / PAGE[0], height / PAGE[1])
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        # Menus are laid out on a page of fixed size in the middle of the window.
        self.page = FRect((0, 0), PAGE).move_to(center=self.rect.center)

    def on_page(self, x: float, y: float, width: float, height: float) -> FRect:
        return FRect(self.page.x + x, self.page.y + y, width, height)

    def pixels(self, rect: FRect) -> Rect:
        (x, y, width, height), k = rect, self.scale
        return Rect(round(x * k), round(y * k), round(width * k), round(height * k))

    def pixel(self, at: XY) -> tuple[int, int]:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def table(self, felt: FRect) -> None:
        """Cover everything with wood, and a baize in `felt`."""
        self.surface.blit(_backdrop(self.pixel_size, tuple(self.pixels(felt)), self.scale))

    def backdrop(self, showing: object, draw: Callable[[], None]) -> None:
        """Cover everything with what `draw` makes, which is needed only when `showing` changes."""
        if self.kept and self.kept[0] == showing:
            self.surface.blit(self.kept[1])
            return
        draw()
        picture = self.kept[1] if self.kept else self.surface.copy()
        picture.blit(self.surface)
        self.kept = showing, picture

    def dim(self, opacity: float) -> None:
        self.surface.blit(_veil(self.pixel_size, opacity))

    def box(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = 10,
        border: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        area, scale = self.pixels(rect), self.scale
        if min(area.size) >= 3:
            drawn = shapes.box(area.size, round(radius * scale), fill, border, width * scale)
            self.surface.blit(drawn, area)

    def glow(self, rect: FRect, colour: Colour, spread: float = 12) -> None:
        area = self.pixels(rect)
        drawn = shapes.glow(area.size, round(spread * self.scale), colour)
        self.surface.blit(drawn, drawn.get_rect(center=area.center))

    def shadow(self, rect: FRect, depth: float = 8) -> None:
        self.glow(rect.move(0, depth / 2), veiled(BLACK, 0.55), depth)

    def disc(self, centre: XY, radius: float, fill: Colour, border: Colour | None = None) -> None:
        self.picture(shapes.disc(max(2, round(2 * radius * self.scale)), fill, border), centre)

    def picture(self, drawn: Surface, centre: XY) -> None:
        self.surface.blit(drawn, drawn.get_rect(center=self.pixel(centre)))

    def rule(self, x: float, y: float, length: float, colour: Colour, weight: float = 1) -> None:
        area = self.pixels(FRect(x, y, length, weight))
        self.surface.fill(colour, (area.topleft, (area.width, max(1, area.height))))

    def polygon(self, points: Sequence[XY], colour: Colour) -> None:
        pixels = [self.pixel(point) for point in points]
        left, top = map(min, zip(*pixels, strict=True))
        drawn = shapes.polygon(tuple((x - left, y - top) for x, y in pixels), colour)
        self.surface.blit(drawn, (left, top))

    def line(self, start: Vector2, stop: Vector2, colour: Colour, weight: float) -> None:
        ends = (start * self.scale, stop * self.scale)
        pygame.draw.aaline(self.surface, colour, *ends, max(1, round(weight * self.scale)))

    def text_width(self, text: str, style: Style) -> float:
        return lettering.line(text, self.as_liked(style), self.scale, None).get_width() / self.scale

    def text(
        self, text: str, style: Style, at: XY, anchor: str = "center", width: float | None = None
    ) -> FRect:
        """One line, with the point of its box named by `anchor` at `at`. Returns that box."""
        room = None if width is None else math.ceil(width * self.scale)
        drawn = lettering.line(text, self.as_liked(style), self.scale, room)
        return self._place(drawn, drawn.get_rect(**{anchor: self.pixel(at)}))

    def paragraph(self, text: str, style: Style, rect: FRect, anchor: str = "topleft") -> FRect:
        """Wrapped lines, against the side of `rect` named by `anchor`. Returns their box."""
        area, style = self.pixels(rect), self.as_liked(style)
        drawn = lettering.paragraph(text, style, self.scale, area.size, "left" not in anchor)
        return self._place(drawn, drawn.get_rect(**{anchor: getattr(area, anchor)}))

    def paragraph_height(self, text: str, style: Style, rect: FRect) -> float:
        room, style = self.pixels(rect).size, self.as_liked(style)
        return lettering.paragraph(text, style, self.scale, room, False).get_height() / self.scale

    def as_liked(self, style: Style) -> Style:
        if self.liked.text != "large" or not 0 < style.size < _LARGE:
            return style
        return style._replace(boost=min(_BOOST, _LARGE / style.size))

    def pieces(self, pieces: Iterable[Piece]) -> None:
        """Shadows, then tiles from the back of the table forward, so each hides the right edge."""
        ordered = sorted(pieces, key=lambda piece: (piece.lift, piece.layer, piece.pose.bottom))
        for piece in ordered:
            if not piece.lift and not piece.layer:
                self._tile_shadow(piece)
        for piece in ordered:
            if piece.lift:
                self._tile_shadow(piece)
            self._tile(piece)

    def _place(self, drawn: Surface, area: Rect) -> FRect:
        self.surface.blit(drawn, area)
        k = self.scale
        return FRect(area.x / k, area.y / k, area.width / k, area.height / k)

    def _tile_shadow(self, piece: Piece) -> None:
        pose = piece.pose
        unit = max(4, round(pose.unit * self.scale))
        quarter, tilt = _quarters(pose.angle)
        drawn = _tile_shadow(unit, quarter % 2 == 1, round(tilt / 6) * 6, piece.lift > 0.3)
        below = (pose.x, pose.y + pose.unit * (0.14 + 0.22 * piece.lift))
        self.surface.blit(drawn, drawn.get_rect(center=self.pixel(below)))

    def _tile(self, piece: Piece) -> None:
        pose = piece.pose
        unit = max(4, round(pose.unit * self.scale))
        quarter, tilt = _quarters(pose.angle)
        standing = quarter % 2 == 1
        face = piece.face if piece.up > 0.5 else None
        if face and quarter >= 2:
            face = (face[1], face[0])
        if degrees := round(tilt / 3) * 3:
            drawn = tiles.turned(face, unit, standing, piece.dim, degrees, self.liked.tiles)
        else:
            drawn = tiles.sprite(face, unit, standing, piece.dim, self.liked.tiles)
        width, height = drawn.get_size()
        if 0 < piece.up < 1:  # rolling over on its long side
            seen = max(0.12, abs(math.cos(piece.up * math.pi)))
            size = (round(width * seen), height) if standing else (width, round(height * seen))
            drawn = pygame.transform.smoothscale(drawn, size)
            width, height = size
        # Rounding down, never to even, keeps neighbours exactly one tile apart.
        left = math.floor(pose.x * self.scale - width / 2 + 0.25)
        top = math.floor(pose.y * self.scale - (height - tiles.thickness(unit)) / 2 + 0.25)
        self.surface.blit(drawn, (left, top))


def _quarters(angle: float) -> tuple[int, float]:
    """An angle as whole quarter turns, 0 to 3, and the degrees left over."""
    quarters = round(angle / 90)
    return quarters % 4, angle - 90 * quarters


@lru_cache(maxsize=96)
def _tile_shadow(unit: int, standing: bool, degrees: int, lifted: bool) -> Surface:
    size = (unit, 2 * unit) if standing else (2 * unit, unit)
    soft = shapes.glow(size, round(unit * (0.3 if lifted else 0.15)), veiled(BLACK, 0.45))
    return pygame.transform.rotate(soft, -degrees) if degrees else soft


@lru_cache(maxsize=2)
def _backdrop(size: shapes.Size, felt: tuple[int, ...], scale: float) -> Surface:
    backdrop = materials.wood(size).copy()
    backdrop.blit(materials.felt((felt[2], felt[3]), scale), felt[:2])
    return backdrop


@lru_cache(maxsize=1)
def _veil(size: shapes.Size, opacity: float) -> Surface:
    veil = Surface(size)
    veil.set_alpha(round(255 * opacity))
    return veil
