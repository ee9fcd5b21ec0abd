"""Counting each game's hands and its result for the people who played them.

A game's rows have the id of its save, and none is ever replaced, so a save can be counted any
number of times. Games that began with the same deal, as a copy and its original did, share an
origin.
"""

import json
from typing import NamedTuple

from game.engine.setup import Seat
from game.people.queries import enrol
from game.storage.database import notes
from game.storage.database.transaction import Transaction
from game.storage.formats.old_record import GameRecord
from game.storage.formats.person_ids import id_of_name
from game.storage.formats.save import SavedGame
from game.storage.formats.series import DailyGame

_COPIES = "(SELECT id FROM games WHERE origin = ? AND origin != '' AND id != ?)"


class _Game(NamedTuple):
    """What the rows of one game have in common."""

    id: str
    game: str
    played_at: float | None


def count_game(sql: Transaction, saved: SavedGame) -> None:
    """Count whatever the database lacks of the hands that were played in this save."""
    game, origin = _Game(saved.game_id, saved.setup.rules.game, saved.played_at), saved.origin
    if not saved.match.results:
        return
    _note_game(sql, game, origin, assisted=False)
    if not (new := _hands_to_count(sql, saved)):
        return
    # If a copy of the game has got this far before, the tiles were known, and that is help.
    seen_before = max(_hands_in_copies(sql, saved), default=0) >= min(new) or bool(
        sql.rows(f"SELECT 1 FROM results WHERE game_id IN {_COPIES} LIMIT 1", origin, game.id)
    )
    _note_game(sql, game, origin, assisted=saved.assisted or seen_before)
    rules = saved.setup.rules
    for number in new:
        hand, table = saved.match.results[number - 1], saved.tables_of(number)[-1]
        for seat in table.humans:
            won, went_out = hand.winner in rules.team_of(seat), hand.winner == seat
            _add_hand(sql, game, (number, seat), table.seats[seat], won, hand.capicua and went_out)
    if (result := saved.match.result) and new[-1] == len(saved.match.hands):
        for seat in table.humans:
            against = sorted({table.seats[other].player for other in rules.opponents_of(seat)})
            won = result.side == rules.side_of(seat)  # by a bonus, even if the last hand was lost
            _add_result(sql, game, seat, table.seats[seat], won, result.pollona, tuple(against))


def count_old_record(sql: Transaction, game_id: str, record: GameRecord, played_at: float) -> None:
    """Count whatever the database lacks of a record that an earlier release wrote."""
    game, counted = _Game(game_id, record.game, played_at), _hands_counted(sql, game_id)
    has_result = bool(sql.rows("SELECT 1 FROM results WHERE game_id = ?", game_id))
    _note_game(sql, game, origin="", assisted=record.assisted and not has_result)
    for line, hand in enumerate(record.hands):
        if hand.hand not in counted:
            _add_hand(sql, game, (hand.hand, line), _called(hand.name), hand.won, hand.capicua)
    for line, each in enumerate(() if has_result else record.result):
        _add_result(sql, game, line, _called(each.name), each.won, each.pollona, each.against)


def was_assisted(sql: Transaction, game_id: str) -> bool:
    return bool(sql.value("SELECT assisted FROM games WHERE id = ?", game_id))


def counted_for(sql: Transaction, game_id: str) -> set[tuple[int, str]]:
    """Return the number of each hand with the present id of each person whom it counted for."""
    query = "SELECT hand, same_as FROM hands JOIN roster ON id = person WHERE game_id = ?"
    return set(sql.rows(query, game_id))


def any_counted(sql: Transaction) -> bool:
    return bool(sql.rows("SELECT 1 FROM hands LIMIT 1"))


def _hands_to_count(sql: Transaction, saved: SavedGame) -> list[int]:
    counted = _hands_counted(sql, saved.game_id)
    if saved.counts_from is None:
        # An earlier release counted this save's hands itself, unless that count has been lost.
        # It didn't say which of them came from a copy. Everyone's deal of the day is their own.
        if not notes.gap(sql):
            return []
        if not isinstance(saved.club, DailyGame):
            counted |= _hands_in_copies(sql, saved)
    numbers = range(saved.counts_from or 1, len(saved.match.results) + 1)
    return [number for number in numbers if number not in counted]


def _hands_counted(sql: Transaction, game_id: str) -> set[int]:
    return {hand for (hand,) in sql.rows("SELECT hand FROM hands WHERE game_id = ?", game_id)}


def _hands_in_copies(sql: Transaction, saved: SavedGame) -> set[int]:
    query = f"SELECT hand FROM hands WHERE game_id IN {_COPIES}"
    return {hand for (hand,) in sql.rows(query, saved.origin, saved.game_id)}


def _note_game(sql: Transaction, game: _Game, origin: str, *, assisted: bool) -> None:
    sql.run(
        "INSERT INTO games VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
        " SET origin = max(origin, excluded.origin), assisted = max(assisted, excluded.assisted)",
        *(game.id, game.game, origin, assisted),
    )


def _add_hand(
    sql: Transaction, game: _Game, place: tuple[int, int], who: Seat, won: bool, capicua: bool
) -> None:
    row = (game.id, *place, _note_player(sql, game, who), game.game, won, capicua)
    sql.run("INSERT OR IGNORE INTO hands VALUES (?, ?, ?, ?, ?, ?, ?)", *row)


def _add_result(
    sql: Transaction,
    game: _Game,
    line: int,
    who: Seat,
    won: bool,
    pollona: bool,
    against: tuple[str, ...],
) -> None:
    facts = (game.game, won, pollona, was_assisted(sql, game.id), json.dumps(against))
    row = (game.id, line, _note_player(sql, game, who), *facts)
    sql.run("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *row)


def _note_player(sql: Transaction, game: _Game, who: Seat) -> str:
    """Note on the roster when someone last played, and return their id."""
    person = who.person or id_of_name(who.name)
    enrol(sql, person, who.name)
    query = "UPDATE roster SET played = max(coalesce(played, 0), ?) WHERE id = ?"
    sql.run(query, game.played_at or 0, person)
    return person


def _called(name: str) -> Seat:
    return Seat(name, "human", id_of_name(name))
