"""The findings of `consequences`. This loads no numpy, so that the window can hold them."""

from typing import NamedTuple

from game.engine.actions import Move
from game.engine.tiles import Rack


class Difference(NamedTuple):
    """One kind of thing that may happen: its chance, or its average, after each move."""

    kind: str
    best: float
    other: float
    error: float  # the standard error of the difference
    points: float  # what the difference is worth to the mover's side


class ImaginedHand(NamedTuple):
    """One imagined deal, played on from each of two moves as far as the moment that matters."""

    racks: tuple[Rack, ...]  # before either move
    lines: tuple[tuple[Move, ...], ...]  # each begins with its move; the better one's is first
