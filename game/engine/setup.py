"""A table before the first deal: the game, its house rules and who sits where."""

from dataclasses import dataclass

from game.engine.rules import Rules

HUMAN = "human"


PLAYERS = (HUMAN, "novato", "botagorda", "veterano", "maestro")


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    player: str

    @property
    def is_human(self) -> bool:
        return self.player == HUMAN


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    seats: tuple[Seat, ...]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def humans(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.is_human)

    @property
    def you(self) -> int | None:
        """The human's seat, if there is just one."""
        return self.humans[0] if len(self.humans) == 1 else None

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return Setup(self.rules, (*self.seats[:number], seat, *self.seats[number + 1 :]))

    def players_changed_in(self, later: "Setup") -> tuple[int, ...]:
        """The seats that go to a person, to the computer or to another level."""
        pairs = enumerate(zip(self.seats, later.seats, strict=True))
        return tuple(number for number, (old, new) in pairs if old.player != new.player)
