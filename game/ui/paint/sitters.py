"""The cast as they sit at the table: each figure trimmed to its place, and drawn ahead of need."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine.setup import Regular
from game.ui.paint import portraits
from game.ui.paint.art import studio
from game.ui.paint.colours import Colour
from game.ui.paint.portraits import Expression, Gaze
from game.ui.paint.shapes import Size

_thread = ThreadPoolExecutor(1, "sitters")
_ordered: list[Future[object]] = []


class Mood(NamedTuple):
    """How somebody looks, and which way."""

    expression: Expression = Expression.CALM
    gaze: Gaze = Gaze.AHEAD


@lru_cache(maxsize=32)  # every mood of four people
def sitter(who: int | Regular, shirt: Colour, mood: Mood, height: int, room: Size) -> Surface:
    """Return as much of a figure of that `height` as fits in `room`, from the top of its head down.

    A figure that is shorter than the room stands on the bottom of it.
    """
    whole = portraits.figure.__wrapped__(who, height, mood.expression, shirt, mood.gaze)
    head = whole.subsurface(whole.width * 0.4, 0, whole.width * 0.2, height).get_bounding_rect()
    part = Rect((whole.width - room[0]) // 2, min(head.top - 1, height - room[1]), *room)
    trimmed = Surface(room, whole.get_flags(), 32)
    trimmed.blit(whole, (-part.x, -part.y))
    return trimmed


def draw_ahead(pictures: Iterable[Callable[[], object]]) -> None:
    """Have these cached pictures made on another thread, since one takes longer than a frame.

    Those that were ordered before and haven't been begun are dropped.
    """
    for order in _ordered:
        order.cancel()
    _ordered[:] = map(_thread.submit, pictures) if studio.in_background else ()
