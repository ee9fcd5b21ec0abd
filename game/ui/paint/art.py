"""The SVG pictures in assets/art, rendered at the window's real resolution and cached.

A large picture is rendered on another thread, which SDL allows to run beside the frames. SDL reads
SVG with NanoSVG, so a picture may have no text, filters, masks, clip paths or `<use>`.
"""

import io
import re
from collections import OrderedDict
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.resources import ASSETS
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import NIGHT, Colour
from game.ui.paint.dirty_rects import Blit
from game.ui.paint.shapes import Size

FOLDER = ASSETS / "art"

_LARGE = 400_000  # pixels: a larger picture would hold up a frame
_WINDOWS_KEPT = 3.5  # the cache has room for the three backdrops and what stands in front of one
_VIEW_BOX = re.compile(r'viewBox="([^"]+)"')


class Order(NamedTuple):
    """A picture to render: its origin is at `origin` in the sprite, and a unit is `zoom` pixels."""

    name: str
    size: Size
    zoom: float
    origin: tuple[float, float]
    opaque: bool = False

    @property
    def area(self) -> int:
        return self.size[0] * self.size[1]


class Studio:
    """Renders pictures, and keeps the latest of those made for one size of window."""

    def __init__(self) -> None:
        self.in_background = True  # without it, every picture is there as soon as it is asked for
        self._thread = ThreadPoolExecutor(1, "art")
        self._window: Size = (0, 0)
        self._kept: OrderedDict[Order, Surface] = OrderedDict()
        self._begun: dict[Order, Future[Surface]] = {}

    def sprite(self, order: Order, window: Size) -> Surface | None:
        """Return the picture, or None while it is being rendered."""
        if window != self._window:
            self._start_afresh(window)
        if order in self._kept:
            self._kept.move_to_end(order)
        elif not self.in_background or order.area < _LARGE:
            self._keep(order, render(order))
        elif order not in self._begun:
            self._begun[order] = self._thread.submit(render, order)
        return self._kept.get(order)

    def collect(self) -> bool:
        """Take in the pictures that have been finished. True if there were any."""
        finished = [order for order, work in self._begun.items() if work.done()]
        for order in finished:
            self._keep(order, self._begun.pop(order).result())
        return bool(finished)

    def _start_afresh(self, window: Size) -> None:
        for work in self._begun.values():  # dragging a corner asks for many sizes in passing
            work.cancel()
        self._window, self._kept, self._begun = window, OrderedDict(), {}

    def _keep(self, order: Order, sprite: Surface) -> None:
        self._kept[order] = sprite
        room = _WINDOWS_KEPT * self._window[0] * self._window[1]
        while len(self._kept) > 1 and sum(each.area for each in self._kept) > room:
            self._kept.popitem(last=False)


studio = Studio()


class Stage:
    """A picture's own units, laid over the largest part of `rect` that has the picture's shape."""

    def __init__(self, rect: FRect, size: tuple[float, float]) -> None:
        self.rect = FRect((0, 0), size).fit(rect)
        self.zoom = self.rect.width / size[0]

    def place(self, x: float, y: float, width: float, height: float) -> FRect:
        """Turn a rectangle in the picture's units into design units."""
        k = self.zoom
        return FRect(self.rect.x + x * k, self.rect.y + y * k, width * k, height * k)


def draw_art(canvas: Canvas, name: str, rect: FRect) -> None:
    """Draw a picture as large as fits in the middle of `rect`, or nothing until it is ready."""
    if blit := fitted(canvas, name, rect):
        canvas.blit(*blit)


def fitted(canvas: Canvas, name: str, rect: FRect) -> Blit | None:
    """Return what `draw_art` would draw, for layers that must appear together."""
    box = _source(name)[0]
    area = canvas.pixels(box.fit(rect))
    size = (max(1, area.width), max(1, area.height))
    zoom = size[0] / box.width
    order = Order(name, size, zoom, (-box.x * zoom, -box.y * zoom))
    sprite = studio.sprite(order, canvas.pixel_size)
    return (sprite, area.topleft) if sprite else None


def layer(canvas: Canvas, name: str, page: FRect) -> Blit | None:
    """Return the part of a picture that is in the window, if it is ready.

    The picture is in the units of a page, 1280 wide, and lies over `page`. It may reach beyond that
    on every side, for windows of other shapes.
    """
    stage = Stage(page, canvas.page.size)
    area = canvas.pixels(stage.place(*_source(name)[0])).clip((0, 0), canvas.pixel_size)
    x, y = canvas.pixel(stage.rect.topleft)
    size, covers = (max(1, area.width), max(1, area.height)), area.size == canvas.pixel_size
    order = Order(name, size, stage.zoom * canvas.scale, (x - area.x, y - area.y), covers)
    sprite = studio.sprite(order, canvas.pixel_size)
    return (sprite, area.topleft) if sprite else None


def draw_backdrop(canvas: Canvas, name: str, top: Colour, bottom: Colour = NIGHT) -> None:
    """Fill the window with a `layer`. A gradient from `top` to `bottom` stands in for it."""
    if blit := layer(canvas, name, canvas.page):
        canvas.blit(*blit)
    else:
        draw_stand_in(canvas, top, bottom)


def draw_stand_in(canvas: Canvas, top: Colour, bottom: Colour = NIGHT) -> None:
    """Fill the window with a plain gradient, in strips so that no large surface is made."""
    width, height = canvas.pixel_size
    strip = _gradient(height, top, bottom)
    canvas.blit_all((strip, (x, 0)) for x in range(0, width, strip.width))


def render(order: Order) -> Surface:
    """Render a picture now, with no cache."""
    (width, height), (x, y) = order.size, order.origin
    svg = (
        f'<svg width="{width}" height="{height}">'
        f'<g transform="translate({x:f} {y:f}) scale({order.zoom:f})">'
        f"{_source(order.name)[1]}</g></svg>"
    )
    drawn = pygame.image.load_sized_svg(io.BytesIO(svg.encode()), order.size)
    # In the window's own order of channels, it is painted several times as fast.
    sprite = Surface(order.size, 0 if order.opaque else pygame.SRCALPHA, 32)
    drawn.set_alpha(None)
    sprite.blit(drawn)
    return sprite


def render_whole(name: str, size: Size) -> Surface:
    """Render a picture as wide as `size` now, with no cache, for a surface that is no window."""
    box = _source(name)[0]
    zoom = size[0] / box.width
    return render(Order(name, size, zoom, (-box.x * zoom, -box.y * zoom)))


@lru_cache(maxsize=32)
def _source(name: str) -> tuple[FRect, str]:
    """Read a picture's view box, and everything inside its root element."""
    root, _, rest = (FOLDER / f"{name}.svg").read_text("utf-8").partition(">")
    left, top, width, height = map(float, _VIEW_BOX.findall(root)[0].split())
    return FRect(left, top, width, height), rest.rpartition("</svg>")[0]


@lru_cache(maxsize=2)
def _gradient(height: int, top: Colour, bottom: Colour) -> Surface:
    ends = Surface((1, 2), depth=32)
    ends.set_at((0, 0), top)
    ends.set_at((0, 1), bottom)
    return pygame.transform.scale(pygame.transform.smoothscale(ends, (1, height)), (256, height))
