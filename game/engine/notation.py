"""Reading tiles and moves as saves and lessons write them. `str` writes them."""

import re

from game.engine.actions import Move, Pass, Play
from game.engine.tiles import Tile

_TILE = r"\s*([0-9])\s*[-|:]\s*([0-9])\s*"
_PLAY = _TILE + r"(?:@\s*([0-9]{1,3})\s*)?"


def parse_halves(text: str) -> tuple[int, int]:
    """A tile's two numbers, in the order written. Raises `ValueError`."""
    if found := re.fullmatch(_TILE, text):
        return int(found[1]), int(found[2])
    raise ValueError(f"not a tile: {text!r}")


def parse_tile(text: str) -> Tile:
    """Raises `ValueError`."""
    return Tile.of(*parse_halves(text))


def parse_move(text: str) -> Move:
    """Raises `ValueError`."""
    if text.strip().lower() == "pass":
        return Pass()
    if found := re.fullmatch(_PLAY, text):
        arm = None if found[3] is None else int(found[3])
        return Play(Tile.of(int(found[1]), int(found[2])), arm)
    raise ValueError(f"not a move: {text!r}")
