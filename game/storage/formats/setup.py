"""The game, house rules and seats, as a save and the settings both store them."""

from typing import Any

from game.ai.levels import computers_for
from game.engine.refusals import IllegalActionError
from game.engine.rules import Rules
from game.engine.setup import HUMAN, PlayerKind, Seat, Setup
from game.engine.variants import GAMES
from game.storage import validation
from game.storage.errors import FileError
from game.text.names import LONGEST_NAME, clean, distinct
from game.text.translator import SPARE_NAMES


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
    house_rules = _read_rules(validation.typed(document.get("rules", {}), dict, "rules"), game)
    try:
        return Setup(game(seats=len(seats)).with_house_rules(house_rules), seats)
    except IllegalActionError as error:
        raise FileError(error.refusal) from error


def seats_called(name: str, setup: Setup) -> set[int]:
    """The seats with this name in any letter case, as the file has it or else as it is shown."""
    wanted = clean(name).casefold()
    for names in (setup.names, distinct(setup.names, SPARE_NAMES, LONGEST_NAME)):
        seats = {seat for seat, each in enumerate(names) if clean(each).casefold() == wanted}
        if seats and wanted:
            return seats
    return set()


def _read_rules(written: dict[str, Any], game: type[Rules]) -> dict[str, object]:
    rules = {}
    for key, value in written.items():
        rule, number = validation.keyword(key), validation.whole_number(value)
        if number is not None and rule in game.choices and type(game.choices[rule][0]) is int:
            value = number
        rules[rule] = validation.keyword(value) if isinstance(value, str) else value
    return rules


def _read_seat(number: int, entry: object, game: str) -> Seat:
    players: tuple[PlayerKind, ...] = (HUMAN, *computers_for(game))
    if isinstance(entry, str):
        return Seat(entry, HUMAN)
    try:
        seat = {"player": HUMAN} | validation.typed(entry, dict, "seats[]")
        return Seat(
            validation.required(seat, "name", str), validation.one_of(seat, "player", players)
        )
    except FileError as error:
        error.seat = number
        raise
