"""The canvas: a frame put together in design units, and painted when it is finished."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from typing import Concatenate, NamedTuple, ParamSpec

from pygame import FRect, Rect, Surface, Vector2

from game.storage.formats.preferences import Preferences
from game.ui.paint import shapes, text_sprites
from game.ui.paint.colours import BLACK, Colour, veiled
from game.ui.paint.dirty_rects import Blit, DirtyRectPainter
from game.ui.paint.placed_tiles import PlacedTile, tile_blits
from game.ui.paint.text_sprites import TextStyle
from game.ui.tween import XY

P = ParamSpec("P")

PAGE = (1280, 720)
_LARGE_AREA = 150_000  # pixels: a smaller box is quicker whole than in pieces
_SAME_ROW = 6
_SHADOW = veiled(BLACK, 0.55)


class Tooltip(NamedTuple):
    """What to say when `rect` is pointed at."""

    rect: FRect
    term: str
    meaning: str


class Written(NamedTuple):
    """Some text, and where it was drawn."""

    text: str
    rect: FRect


def lines_of(written: Sequence[Written]) -> list[str]:
    """Join the pieces that were written one after another along a row, as in a table."""
    lines: list[str] = []
    for before, each in zip((None, *written), written, strict=False):
        if before and abs(before.rect.centery - each.rect.centery) < _SAME_ROW:
            lines[-1] += f", {each.text}"
        else:
            lines.append(each.text)
    return lines


class _Part(NamedTuple):
    """The cached result of one call of `Canvas.part`, with its arguments."""

    given: object
    blits: list[Blit]
    tooltips: list[Tooltip]


class Canvas:
    """What scenes draw on: a list of sprites, placed in design units at any window size."""

    def __init__(self, surface: Surface, preferences: Preferences) -> None:
        self.surface, self.preferences = surface, preferences
        self.tooltips: list[Tooltip] = []  # for the picture being drawn
        self.code_to_scan: Surface | None = None  # in it too
        self._blits: list[Blit] = []
        self._parts: dict[object, list[_Part]] = {}  # by function
        self._last_parts: dict[object, list[_Part]] = {}
        self._painter = DirtyRectPainter(surface)
        self.is_blank = True  # whether the next picture is to be drawn from nothing
        self.pixel_size = width, height = surface.get_size()
        self.scale = min(width / PAGE[0], height / PAGE[1])
        self.rect = FRect(0, 0, width / self.scale, height / self.scale)
        # Menus are laid out on a page of fixed size in the middle of the window.
        self.page = FRect((0, 0), PAGE).move_to(center=self.rect.center)

    @property
    def large_text(self) -> bool:
        return self.preferences.text != "normal"

    @property
    def largest_text(self) -> bool:
        return self.preferences.text == "largest"

    @property
    def mark(self) -> int:
        """How far the picture has got."""
        return len(self._blits)

    def written(self, since: int) -> list[Written]:
        """Return the text that has been drawn since a `mark`, in order."""
        k, said = self.scale, text_sprites.written_on
        return [
            Written(said[sprite], FRect(x / k, y / k, sprite.width / k, sprite.height / k))
            for sprite, (x, y) in self._blits[since:]
            if said.get(sprite, "").strip()
        ]

    def take_back(self, since: int) -> None:
        """Drop all that has been drawn since a `mark`."""
        del self._blits[since:]

    def finish(self) -> None:
        """Put the picture on the surface, and start on the next."""
        self._painter.show(self._blits)
        self._blits, self._last_parts, self._parts = [], self._parts, {}
        self.is_blank, self.code_to_scan = False, None

    def forget(self) -> None:
        """Have the next picture drawn from nothing."""
        self._painter, self._last_parts = DirtyRectPainter(self.surface), {}
        self.is_blank = True

    def part(
        self, draw: Callable[Concatenate["Canvas", P], None], *args: P.args, **options: P.kwargs
    ) -> None:
        """Call `draw`, or reuse what it drew from equal arguments in the last picture.

        So it must look at nothing else, and nobody may change what it is given.
        """
        given = (args, options, self.preferences)
        part = next((old for old in self._last_parts.get(draw, ()) if old.given == given), None)
        if part:
            self._blits += part.blits
            self.tooltips += part.tooltips
        else:
            drawn, told = len(self._blits), len(self.tooltips)
            draw(self, *args, **options)
            part = _Part(given, self._blits[drawn:], self.tooltips[told:])
        self._parts.setdefault(draw, []).append(part)

    def blit(self, sprite: Surface, corner: tuple[int, int] = (0, 0)) -> None:
        """At a pixel. The sprite is known by its identity, so it mustn't be drawn on afterwards."""
        self._blits.append((sprite, corner))

    def record(self, draw: Callable[[], None]) -> list[Blit]:
        """What `draw` would add to the picture, kept back for `blit_all`."""
        picture, self._blits = self._blits, []
        try:
            draw()
            return self._blits
        finally:
            self._blits = picture

    def blit_all(self, blits: Iterable[Blit]) -> None:
        self._blits += blits

    def pixels(self, rect: FRect) -> Rect:
        (x, y, width, height), k = rect, self.scale
        return Rect(round(x * k), round(y * k), round(width * k), round(height * k))

    def pixel(self, at: XY) -> tuple[int, int]:
        return round(at[0] * self.scale), round(at[1] * self.scale)

    def dim(self, opacity: float) -> None:
        self.blit(_veil(self.pixel_size, opacity))

    def dim_around(self, hidden: FRect, opacity: float) -> None:
        """Like `dim`, but saves the work of dimming a part that is about to be covered."""
        self._blits += _veil_around(self.pixel_size, tuple(self.pixels(hidden)), opacity)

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
            self.blit(drawn, area.topleft)

    def panel(
        self,
        rect: FRect,
        fill: Colour,
        radius: float = 10,
        border: Colour | None = None,
        width: float = 1.5,
    ) -> None:
        """The same picture as `box`, in pieces. For a large box this is several times as quick."""
        area, scale = self.pixels(rect), self.scale
        if min(area.size) < 3 or area.width * area.height < _LARGE_AREA:
            self.box(rect, fill, radius, border, width)
        else:
            pieces = shapes.box_pieces(
                area.size, round(radius * scale), fill, border, width * scale
            )
            self._blit_pieces(pieces, area)

    def panel_shadow(self, rect: FRect, depth: float = 8) -> None:
        """The `shadow` of a panel, without the middle that the panel will hide."""
        area, spread = self.pixels(rect.move(0, depth / 2)), max(1, round(depth * self.scale))
        if min(area.size) < 6 * spread or area.width * area.height < _LARGE_AREA:
            self.shadow(rect, depth)
        else:
            pieces = shapes.glow_rim(area.size, spread, _SHADOW)
            self._blit_pieces(pieces, area.inflate(2 * spread, 2 * spread))

    def fill(self, rect: FRect, colour: Colour) -> None:
        area = self.pixels(rect)
        self.blit(shapes.bar(area.size, colour), area.topleft)

    def glow(self, rect: FRect, colour: Colour, spread: float = 12) -> None:
        area = self.pixels(rect)
        drawn = shapes.glow(area.size, round(spread * self.scale), colour)
        self.blit(drawn, drawn.get_rect(center=area.center).topleft)

    def shadow(self, rect: FRect, depth: float = 8) -> None:
        self.glow(rect.move(0, depth / 2), _SHADOW, depth)

    def disc(self, centre: XY, radius: float, fill: Colour, border: Colour | None = None) -> None:
        self.picture(shapes.disc(max(2, round(2 * radius * self.scale)), fill, border), centre)

    def picture(self, drawn: Surface, centre: XY) -> None:
        self.blit(drawn, drawn.get_rect(center=self.pixel(centre)).topleft)

    def rule(self, x: float, y: float, length: float, colour: Colour, weight: float = 1) -> None:
        area = self.pixels(FRect(x, y, length, weight))
        self.blit(shapes.bar((max(0, area.width), max(1, area.height)), colour), area.topleft)

    def polygon(self, points: Sequence[XY], colour: Colour) -> None:
        pixels = [self.pixel(point) for point in points]
        left, top = map(min, zip(*pixels, strict=True))
        drawn = shapes.polygon(tuple((x - left, y - top) for x, y in pixels), colour)
        self.blit(drawn, (left, top))

    def line(self, start: Vector2, stop: Vector2, colour: Colour, weight: float) -> None:
        if start != stop:
            side = (stop - start).normalize().rotate(90) * weight / 2
            corners = (start + side, stop + side, stop - side, start - side)
            self.polygon([(x, y) for x, y in corners], colour)

    def text_width(self, text: str, style: TextStyle) -> float:
        return (
            text_sprites.render_line(text, self.as_preferred(style), self.scale, None).get_width()
            / self.scale
        )

    def letters_that_fit(self, text: str, style: TextStyle, width: float) -> int:
        style = self.as_preferred(style)
        return text_sprites.letters_that_fit(text, style, self.scale, width * self.scale)

    def text(
        self,
        text: str,
        style: TextStyle,
        at: XY,
        anchor: str = "center",
        width: float | None = None,
    ) -> FRect:
        """One line, with the point of its box named by `anchor` at `at`. Returns that box."""
        room = None if width is None else math.ceil(width * self.scale)
        drawn = text_sprites.render_line(text, self.as_preferred(style), self.scale, room)
        return self._place(drawn, drawn.get_rect(**{anchor: self.pixel(at)}))

    def label(self, text: str, style: TextStyle, rect: FRect, anchor: str = "midleft") -> FRect:
        """One line, against the side of `rect` named by `anchor`. Returns its box."""
        return self.text(text, style, getattr(rect, anchor), anchor, rect.width)

    def paragraph(self, text: str, style: TextStyle, rect: FRect, anchor: str = "topleft") -> FRect:
        """Wrapped lines, against the side of `rect` named by `anchor`. Returns their box."""
        area, style = self.pixels(rect), self.as_preferred(style)
        drawn = text_sprites.render_paragraph(
            text, style, self.scale, area.size, "left" not in anchor
        )
        return self._place(drawn, drawn.get_rect(**{anchor: getattr(area, anchor)}))

    def paragraph_height(self, text: str, style: TextStyle, rect: FRect) -> float:
        room, style = self.pixels(rect).size, self.as_preferred(style)
        return (
            text_sprites.render_paragraph(text, style, self.scale, room, False).get_height()
            / self.scale
        )

    def as_preferred(self, style: TextStyle) -> TextStyle:
        return text_sprites.for_reading(style, large=self.large_text)

    def text_size(self, style: TextStyle) -> float:
        """The size that text in this style is drawn at, given room."""
        preferred = self.as_preferred(style)
        return preferred.size * preferred.boost

    def line_height(self, style: TextStyle) -> float:
        return self.text_size(style) * text_sprites.LINE_SPACING

    def tiles(self, tiles: Iterable[PlacedTile]) -> None:
        self._blits += tile_blits(tiles, self.scale, self.preferences.tiles)

    def _blit_pieces(self, pieces: Iterable[Blit], area: Rect) -> None:
        self._blits += [(piece, (area.x + x, area.y + y)) for piece, (x, y) in pieces]

    def _place(self, drawn: Surface, area: Rect) -> FRect:
        self.blit(drawn, area.topleft)
        k = self.scale
        return FRect(area.x / k, area.y / k, area.width / k, area.height / k)


@lru_cache(maxsize=1)
def _veil(size: shapes.Size, opacity: float) -> Surface:
    veil = Surface(size)
    veil.set_alpha(round(255 * opacity))
    return veil


@lru_cache(maxsize=1)
def _veil_around(size: shapes.Size, hole: tuple[int, ...], opacity: float) -> list[Blit]:
    (width, height), veil = size, _veil(size, opacity)
    inner = Rect(hole).clip(veil.get_rect())
    sides = (
        Rect(0, 0, width, inner.top),
        Rect(0, inner.top, inner.left, inner.height),
        Rect(inner.right, inner.top, width - inner.right, inner.height),
        Rect(0, inner.bottom, width, height - inner.bottom),
    )
    pieces = [(veil.subsurface(side), side.topleft) for side in sides if side]
    for piece, _ in pieces:
        piece.set_alpha(veil.get_alpha())
    return pieces
