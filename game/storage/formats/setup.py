"""The game, house rules and seats, as a save and the settings both store them."""

from typing import Any

from game.ai.levels import levels_for
from game.engine.refusals import IllegalActionError
from game.engine.setup import HUMAN, PlayerKind, Seat, Setup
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
    entries = enumerate(validation.required(document, "seats", list), 1)
    seats = tuple(_read_seat(number, entry, game.game) for number, entry in entries)
    house_rules = {
        validation.keyword(rule): validation.keyword(value) if isinstance(value, str) else value
        for rule, value in validation.typed(document.get("rules", {}), dict, "rules").items()
    }
    try:
        return Setup(game(seats=len(seats)).with_house_rules(house_rules), seats)
    except IllegalActionError as error:
        raise FileError(error.refusal) from error


def _read_seat(number: int, entry: object, game: str) -> Seat:
    players: tuple[PlayerKind, ...] = (HUMAN, *levels_for(game))
    try:
        seat = validation.typed(entry, dict, "seats[]")
        return Seat(
            validation.required(seat, "name", str), validation.one_of(seat, "player", players)
        )
    except FileError as error:
        error.seat = number
        raise
