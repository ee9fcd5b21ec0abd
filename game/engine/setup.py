"""A table before the first deal: the game, its house rules and who sits where."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Final, Literal

from game.engine.rules import Rules


class Level(StrEnum):
    """A strength of computer player, by its name in a save. The weakest is first."""

    NOVATO = auto()
    BOTAGORDA = auto()
    VETERANO = auto()
    MAESTRO = auto()


class Regular(StrEnum):
    """One of the club's computer players, by their ID in a save. The weakest is first."""

    YUNI = auto()
    CUCA = auto()
    PEPIN = auto()
    MIRTA = auto()
    LAZARO = auto()
    YAMI = auto()
    CHUCHO = auto()
    NENA = auto()
    WILFREDO = auto()
    ODALYS = auto()
    EUSEBIO = auto()
    OFELIA = auto()


HUMAN: Final = "human"
Computer = Level | Regular
PlayerKind = Computer | Literal["human"]


@dataclass(frozen=True, slots=True)
class Seat:
    """Who sits at one place: their name, and whether they are a person, a level or a regular."""

    name: str
    player: PlayerKind
    person: str = ""  # their id, which stays while the computer plays on for them

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN

    @property
    def occupant(self) -> str:
        """Who is playing here, whatever they are called: a person's id, a level or a regular."""
        return self.person if self.is_human else self.player


@dataclass(frozen=True)
class Setup:
    """A game with its house rules, and its seats in the order of play."""

    rules: Rules
    seats: tuple[Seat, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @cached_property
    def humans(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_human)

    @property
    def people(self) -> tuple[str, ...]:
        """The ids of the people who are playing. A seat has none until somebody is picked."""
        return tuple(seat.person for seat in self.seats if seat.is_human and seat.person)

    @cached_property
    def you(self) -> int | None:
        """The human's seat, if there is just one."""
        return self.humans[0] if len(self.humans) == 1 else None

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return Setup(self.rules, (*self.seats[:number], seat, *self.seats[number + 1 :]))

    def players_changed_in(self, later: "Setup") -> tuple[int, ...]:
        """Return the seats that go to another person, level or regular."""
        pairs = enumerate(zip(self.seats, later.seats, strict=True))
        return tuple(number for number, (old, new) in pairs if old.occupant != new.occupant)
