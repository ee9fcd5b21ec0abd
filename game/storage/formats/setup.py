"""A table before the first deal: the game, its house rules and who sits where."""

from itertools import starmap
from typing import Any

from game.engine.refusals import IllegalActionError
from game.engine.setup import PLAYERS, Seat, Setup
from game.engine.variants import GAMES
from game.storage import validation
from game.storage.errors import FileError


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.rules.game,
        "rules": setup.rules.house_rules(),
        "seats": [{"name": seat.name, "player": seat.player} for seat in setup.seats],
    }


def read_setup(document: dict[str, Any]) -> Setup:
    game = GAMES[validation.one_of(document, "game", GAMES)]
    seats = tuple(starmap(_read_seat, enumerate(validation.required(document, "seats", list), 1)))
    house_rules = {
        validation.keyword(rule): validation.keyword(value) if isinstance(value, str) else value
        for rule, value in validation.typed(document.get("rules", {}), dict, "rules").items()
    }
    try:
        return Setup(game(seats=len(seats)).with_house_rules(house_rules), seats)
    except IllegalActionError as error:
        raise FileError(error.refusal) from error


def _read_seat(number: int, entry: object) -> Seat:
    try:
        seat = validation.typed(entry, dict, "seats[]")
        return Seat(
            validation.required(seat, "name", str), validation.one_of(seat, "player", PLAYERS)
        )
    except FileError as error:
        error.seat = number
        raise
