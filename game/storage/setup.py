"""A table before the first deal: the game, its house rules and who sits where."""

from dataclasses import dataclass
from itertools import starmap
from typing import Any

from game.engine.games import GAMES
from game.engine.refusals import IllegalActionError
from game.engine.rules import Rules
from game.storage import fields
from game.storage.faults import FileError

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


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.rules.game,
        "rules": setup.rules.house_rules(),
        "seats": [{"name": seat.name, "player": seat.player} for seat in setup.seats],
    }


def read_setup(document: dict[str, Any]) -> Setup:
    game = GAMES[fields.one_of(document, "game", GAMES)]
    seats = tuple(starmap(_read_seat, enumerate(fields.required(document, "seats", list), 1)))
    house_rules = {
        fields.keyword(rule): fields.keyword(value) if isinstance(value, str) else value
        for rule, value in fields.typed(document.get("rules", {}), dict, "rules").items()
    }
    try:
        return Setup(game(seats=len(seats)).with_house_rules(house_rules), seats)
    except IllegalActionError as error:
        raise FileError(error.refusal) from error


def _read_seat(number: int, entry: object) -> Seat:
    try:
        seat = fields.typed(entry, dict, "seats[]")
        return Seat(fields.required(seat, "name", str), fields.one_of(seat, "player", PLAYERS))
    except FileError as error:
        error.seat = number
        raise
