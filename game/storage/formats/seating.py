"""Who sat where at each turn of a game, as its save lists that under `earlier_seats`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from game.engine.setup import Setup
from game.storage import validation
from game.storage.errors import FileError
from game.storage.formats.setup import read_setup, write_seat, write_setup


class EarlierSeats(NamedTuple):
    """The table as it was until a seat changed hands, after so many turns of a hand."""

    hand: int
    turns: int
    setup: Setup


@dataclass(frozen=True, slots=True)
class Seating:
    """A game's table as it is now, and as it was before each change of players."""

    now: Setup
    earlier: tuple[EarlierSeats, ...] = ()

    def at(self, hand: int, turn: int) -> Setup:
        """Return the table at which a turn was taken. Hands count from 1, and turns from 0."""
        tables = (each.setup for each in self.earlier if (hand, turn) < (each.hand, each.turns))
        return next(tables, self.now)

    def is_still_theirs(self, hand: int, seat: int, turn: int) -> bool:
        """Return whether a turn was taken by whoever has that seat now."""
        then, now = self.at(hand, turn).seats[seat], self.now.seats[seat]
        return then.occupant == now.occupant or (then.is_human and then.person == now.person)

    def changes_in(self, hand: int) -> tuple[EarlierSeats, ...]:
        return tuple(each for each in self.earlier if each.hand == hand)

    def rewound_to(self, hand: int, turns: int) -> "Seating":
        """Give the turns from there on to those now seated, as when play goes on after an undo."""
        earlier = tuple(
            each._replace(turns=min(each.turns, turns)) if each.hand == hand else each
            for each in self.earlier
        )
        return replace(self, earlier=earlier)

    def with_each_table(self, how: Callable[[Setup], Setup]) -> "Seating":
        earlier = tuple(each._replace(setup=how(each.setup)) for each in self.earlier)
        return Seating(how(self.now), earlier)


def write_earlier_seats(earlier: tuple[EarlierSeats, ...]) -> list[dict[str, Any]]:
    return [
        {"hand": hand, "turns": turns, "seats": [write_seat(seat) for seat in setup.seats]}
        for hand, turns, setup in earlier
    ]


def read_earlier_seats(value: object, now: Setup) -> tuple[EarlierSeats, ...]:
    """Read the list. Like a save's other optional keys, it is ignored if it makes no sense."""
    with suppress(FileError):
        earlier = tuple(
            EarlierSeats(
                validation.required(entry, "hand", int),
                validation.required(entry, "turns", int),
                read_setup(write_setup(now) | {"seats": entry.get("seats")}),
            )
            for entry in validation.listed({"earlier_seats": value}, "earlier_seats", dict)
        )
        if all(each.setup.rules == now.rules for each in earlier):
            return earlier
    return ()
