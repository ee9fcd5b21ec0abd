"""Taking the finished hands of a save in, to wait for the judge."""

import json

from game.coach.advice import can_advise
from game.engine.outcome import End
from game.judging import queries
from game.judging.queries import OwnHand
from game.judging.stored_form import digest
from game.people.queries import enrol, read_roster
from game.people.results import counted_for
from game.storage.database.transaction import Transaction
from game.storage.formats.save import SavedGame, write_save
from game.text.narration import net_points


def record_game(sql: Transaction, saved: SavedGame) -> None:
    """Take in a game as it is played, as a `Recorder`. Earlier releases' saves wait to be asked."""
    if saved.counts_from is not None and len(saved.match.results) >= saved.counts_from:
        take_in(sql, saved)


def take_in(sql: Transaction, saved: SavedGame) -> None:
    """Add the hands that are new, each for the people who played it from its start to its end."""
    finished, first = len(saved.match.results), queries.hands_taken_in(sql, saved.game_id) + 1
    if first > finished or not can_advise(saved.setup.rules):
        return
    moves_only = SavedGame(saved.setup, saved.history, assisted=saved.assisted, help=saved.help)
    queries.put_game(sql, saved.game_id, finished, json.dumps(write_save(moves_only)))
    # A game's first hands may have been played elsewhere, so the results say whose a hand is.
    counted, id_now = counted_for(sql, saved.game_id), read_roster(sql).id_now
    last_counted = max((number for number, _ in counted), default=0)
    for number in range(first, finished + 1):
        tables = saved.tables_of(number)
        for seat in tables[-1].humans:
            player = tables[-1].seats[seat]
            stayed = all(table.seats[seat].occupant == player.occupant for table in tables)
            is_theirs = number > last_counted or (number, id_now(player.person)) in counted
            if player.person and stayed and is_theirs:
                enrol(sql, player.person, player.name)
                queries.add_hand(sql, _own_hand(saved, number, seat, player.person))


def _own_hand(saved: SavedGame, number: int, seat: int, person: str) -> OwnHand:
    rules, result = saved.setup.rules, saved.match.results[number - 1]
    racks = tuple(tuple(sorted(rack, reverse=True)) for rack in saved.match.hands[number - 1].deal)
    outcome = "won" if result.winner in rules.team_of(seat) else "lost"
    tranca = "tied" if result.winner is None else outcome
    return OwnHand(
        person,
        digest([rules.game, racks]),
        *(rules.game, saved.game_id, number, seat, round(saved.played_at or 0)),
        helped=any(given.hand == number for given in saved.all_help),
        points=net_points(rules, result, seat),
        tranca=tranca if result.end is End.TRANCA else None,
    )
