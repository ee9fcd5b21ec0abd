"""The game, house rules and seats, as a save and the settings both store them."""

from typing import Any

from game.ai.levels import computers_for
from game.engine.refusals import IllegalActionError
from game.engine.rules import Rules
from game.engine.setup import HUMAN, PlayerKind, Seat, Setup
from game.engine.variants import GAMES
from game.storage import validation
from game.storage.errors import FileError
from game.storage.formats.person_ids import id_of_name
from game.text.names import LONGEST_NAME, clean, distinct
from game.text.translator import SPARE_NAMES


def write_setup(setup: Setup) -> dict[str, Any]:
    return {
        "game": setup.rules.game,
        "rules": setup.rules.house_rules(),
        "seats": [write_seat(seat) for seat in setup.seats],
    }


def write_seat(seat: Seat) -> dict[str, Any]:
    written = {"name": seat.name, "player": seat.player}
    return written | {"person": seat.person} if seat.person or seat.is_human else written


def read_setup(document: dict[str, Any], *, is_own: bool = True) -> Setup:
    """Read a table. If this program wrote it, a person without an id gets that of their name."""
    game = GAMES[validation.one_of(document, "game", GAMES)]
    entries = enumerate(validation.required(document, "seats", list), 1)
    seats = tuple(_read_seat(number, entry, game.game, is_own) for number, entry in entries)
    house_rules = _read_rules(validation.typed(document.get("rules", {}), dict, "rules"), game)
    try:
        return Setup(game(seats=len(seats)).with_house_rules(house_rules), seats)
    except IllegalActionError as error:
        raise FileError(error.refusal) from error


def seats_called(name: str, setup: Setup) -> set[int]:
    """Return the seats with this name in any letter case, as written or else as shown."""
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


def _read_seat(number: int, entry: object, game: str, is_own: bool) -> Seat:
    players: tuple[PlayerKind, ...] = (HUMAN, *computers_for(game))
    if isinstance(entry, str):
        return Seat(entry, HUMAN)
    try:
        seat = {"player": HUMAN} | validation.typed(entry, dict, "seats[]")
        name = validation.required(seat, "name", str)
        player = validation.one_of(seat, "player", players)
    except FileError as error:
        error.seat = number
        raise
    if isinstance(person := seat.get("person"), str):
        return Seat(name, player, person)
    return Seat(name, player, id_of_name(name) if is_own and name and player == HUMAN else "")
