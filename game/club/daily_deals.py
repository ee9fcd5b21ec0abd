"""The deals and the table of each day. No release may change them.

They come from SHA-256 alone, since `random` doesn't promise the same shuffle in every Python.
"""

import hashlib
from collections.abc import Iterable
from datetime import date
from typing import TypeVar

from game.engine.events import DrewForOpening, Events
from game.engine.match import Match
from game.engine.setup import Regular
from game.engine.tiles import Deal
from game.storage.formats.series import DAILY_RULES

T = TypeVar("T")

# None of them thinks against the clock, so they play alike on a slow machine and a fast one.
_HOSTS = (
    Regular.MIRTA,
    Regular.LAZARO,
    Regular.YAMI,
    Regular.CHUCHO,
    Regular.NENA,
    Regular.WILFREDO,
)


def hosts_of(day: date) -> tuple[Regular, ...]:
    """Return who sits in the three seats after the player's."""
    return tuple(_shuffled(_HOSTS, day, "hosts")[: DAILY_RULES.seats - 1])


def draw_of(day: date) -> DrewForOpening:
    """Draw for who opens the first hand. The tiles have different totals, so there is no tie."""
    by_total = {tile.pips: tile for tile in _shuffled(DAILY_RULES.tiles, day, "draw")}
    drawn = tuple(zip(range(DAILY_RULES.seats), by_total.values(), strict=False))
    opener, _ = max(drawn, key=lambda each: each[1].pips)
    return DrewForOpening((drawn,), opener)


def deal_of(day: date, hand: int) -> Deal:
    """Return the racks of one of the day's hands, which are numbered from 1."""
    tiles, size = _shuffled(DAILY_RULES.tiles, day, f"hand {hand}"), DAILY_RULES.rack_size
    return tuple(tuple(tiles[seat * size : (seat + 1) * size]) for seat in range(DAILY_RULES.seats))


def deal_next_of_day(match: Match, day: date) -> tuple[Match, Events]:
    deal = deal_of(day, len(match.hands) + 1)
    if match.hands:
        return match.deal(deal)
    draw = draw_of(day)
    match, events = match.deal(deal, draw.seat)
    return match, (draw, *events)


def _shuffled(items: Iterable[T], day: date, purpose: str) -> list[T]:
    """Sort by the digests of lines such as "doble-nueve 2026-12-24 hand 1 9-3"."""

    def digest(item: T) -> bytes:
        return hashlib.sha256(f"doble-nueve {day.isoformat()} {purpose} {item}".encode()).digest()

    return sorted(items, key=digest)
