"""Adding up each person's results."""

import json
from collections import Counter
from dataclasses import dataclass, field

from game.people.queries import IS_THEIRS, read_roster
from game.people.roster import Person
from game.storage.database.transaction import Transaction


@dataclass(slots=True)
class Totals:
    """One person's results at one game."""

    games: int = 0
    games_won: int = 0
    assisted: int = 0
    assisted_won: int = 0
    hands: int = 0
    hands_won: int = 0
    capicuas: int = 0
    pollonas_given: int = 0
    pollonas_taken: int = 0
    met: Counter[str] = field(default_factory=Counter)  # games against each kind of player
    beat: Counter[str] = field(default_factory=Counter)


class TotalsByGame(dict[str, Totals]):
    """A person's totals, which are empty for a game that they have never played."""

    def __missing__(self, game: str) -> Totals:
        return Totals()


def of_everyone(sql: Transaction) -> list[tuple[Person, TotalsByGame]]:
    """Return the totals of everyone who has any, the latest to play first."""
    roster = read_roster(sql)
    ids = sql.rows(
        "SELECT same_as FROM roster GROUP BY same_as ORDER BY max(played) DESC, min(rowid)"
    )
    return [(roster.person(each), found) for (each,) in ids if (found := of_person(sql, each))]


def of_person(sql: Transaction, person_id: str) -> TotalsByGame:
    found = TotalsByGame()
    for game, hands, won, capicuas in sql.rows(
        f"SELECT game, count(*), sum(won), sum(capicua) FROM hands WHERE {IS_THEIRS} GROUP BY game",
        person_id,
    ):
        found[game] = Totals(hands=hands, hands_won=won, capicuas=capicuas)
    for game, won, pollona, assisted, against, count in sql.rows(
        "SELECT game, won, pollona, assisted, against, count(*) FROM results"
        f" WHERE {IS_THEIRS} GROUP BY 1, 2, 3, 4, 5",
        person_id,
    ):
        totals, wins = found.setdefault(game, Totals()), count * won
        totals.games += count
        totals.games_won += wins
        totals.assisted += count * assisted
        totals.assisted_won += wins * assisted
        totals.pollonas_given += wins * pollona
        totals.pollonas_taken += (count - wins) * pollona
        totals.met += Counter(dict.fromkeys(json.loads(against), count))
        totals.beat += Counter(dict.fromkeys(json.loads(against), wins))
    return found
