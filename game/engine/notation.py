"""Reading tiles and moves, as the game writes them and as people type them. `str` writes them."""

import re
from functools import lru_cache
from typing import NamedTuple

from game.engine.actions import Move, Pass, Play
from game.engine.tiles import Tile

_HALVES = re.compile(r"([0-9])[-|:/,–—]?([0-9])")
_COVERING = re.compile(r"(?:on|al|por\s*el)\s*([0-9])\s*$", re.IGNORECASE)
_BRACKETS = ("[]", "()")
_PASSES = ("pass", "paso", "pasa", "pase", "p")
_REMEMBERED = 512  # spellings, since saves repeat the same few hundred


class WrittenPlay(NamedTuple):
    """A play as it was written. What its `place` means may depend on the position."""

    halves: tuple[int, int]  # in the order written
    place: str | None  # whatever follows the @, or words such as "on 5"
    arm: int | None  # the place, if it is a number
    covers: int | None = None  # the number that the tile is said to cover

    @property
    def tile(self) -> Tile:
        return Tile.of(*self.halves)


@lru_cache(maxsize=_REMEMBERED)
def parse_halves(text: str) -> tuple[int, int]:
    """Parse a tile's two numbers, in the order written. Raises `ValueError` if it is no tile."""
    bare = "".join(text.split())
    if bare[:1] + bare[-1:] in _BRACKETS:
        bare = bare[1:-1]
    if found := _HALVES.fullmatch(bare):
        return int(found[1]), int(found[2])
    raise ValueError(f"not a tile: {text!r}")


def parse_tile(text: str) -> Tile:
    """Parse a tile, written either way round. Raises `ValueError` if the text is no tile."""
    return Tile.of(*parse_halves(text))


@lru_cache(maxsize=_REMEMBERED)
def parse_written_move(text: str) -> WrittenPlay | Pass:
    """Parse a pass, or a play with its place as written. Raises `ValueError` if it is neither."""
    if text.strip().lower() in _PASSES:
        return Pass()
    tile, at, place = map(str.strip, text.partition("@"))
    if at and not place:
        raise ValueError(f"no place after the @: {text!r}")
    if not at and (found := _COVERING.search(tile)):
        return WrittenPlay(parse_halves(tile[: found.start()]), found[0], None, int(found[1]))
    arm = int(place) if re.fullmatch("[0-9]{1,3}", place) else None
    return WrittenPlay(parse_halves(tile), place or None, arm)


def parse_move(text: str) -> Move:
    """Parse a move whose place, if it has one, is a number. Raises `ValueError` for any other."""
    written = parse_written_move(text)
    if isinstance(written, Pass):
        return written
    if written.place and written.arm is None:
        raise ValueError(f"not a numbered place: {text!r}")
    return Play(written.tile, written.arm)
