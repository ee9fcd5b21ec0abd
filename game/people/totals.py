"""Each person's running totals, kept in step with the records so that they are quick to show."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.people.roster import listed_name, person_key
from game.storage.database.transaction import Transaction
from game.storage.formats.statistics import GameRecord


@dataclass(slots=True)
class Totals:
    """One person's results at one game. Each field's name is a `figure` in the database."""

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
    """A game that was never played has empty totals. Asking for them changes nothing."""

    def __missing__(self, game: str) -> Totals:
        return Totals()


@dataclass(slots=True)
class Person:
    """Someone with results."""

    name: str  # as they last wrote it; empty for someone who played alone and gave none
    totals: TotalsByGame = field(default_factory=TotalsByGame)


def people(sql: Transaction) -> list[Person]:
    """Everyone with results, the latest to play first."""
    found: dict[str, Person] = {}
    for key, name, game, figure, opponent, count in sql.rows(
        "SELECT person, name, game, figure, opponent, count FROM people JOIN totals USING (person)"
        " WHERE count > 0 ORDER BY played DESC, people.rowid"
    ):
        totals = found.setdefault(key, Person(name)).totals.setdefault(game, Totals())
        if isinstance(by_opponent := getattr(totals, figure, None), Counter):
            by_opponent[opponent] = count
        elif hasattr(totals, figure):
            setattr(totals, figure, count)
    return list(found.values())


def follow(sql: Transaction, old: GameRecord, new: GameRecord, played: int) -> None:
    """Bring the totals up to date with a record that changed at the time `played`."""
    change = Counter(_figures(new))
    change.subtract(_figures(old))
    for key, count in change.items():
        if count:
            sql.run(
                "INSERT INTO totals VALUES (?, ?, ?, ?, ?)"
                " ON CONFLICT (person, game, figure, opponent)"
                " DO UPDATE SET count = count + excluded.count",
                *(*key, count),
            )
    names = [line.name for line in new.hands] + [line.name for line in new.result]
    for name in dict.fromkeys(names):
        sql.run(
            "INSERT INTO people VALUES (?, ?, ?) ON CONFLICT (person) DO UPDATE"
            " SET name = excluded.name, played = excluded.played WHERE excluded.played >= played",
            *(person_key(name), listed_name(name), played),
        )


def _figures(record: GameRecord) -> Iterator[tuple[str, str, str, str]]:
    """A person, game, figure and opponent for each thing in the record that counts."""
    for hand in record.hands:
        counts = {"hands": True, "hands_won": hand.won, "capicuas": hand.capicua}
        person = person_key(hand.name)
        yield from ((person, record.game, figure, "") for figure in counts if counts[figure])
    for line in record.result:
        counts = {
            "games": True,
            "games_won": line.won,
            "assisted": record.assisted,
            "assisted_won": record.assisted and line.won,
            "pollonas_given": line.pollona and line.won,
            "pollonas_taken": line.pollona and not line.won,
        }
        person = person_key(line.name)
        yield from ((person, record.game, figure, "") for figure in counts if counts[figure])
        for opponent in line.against:
            yield person, record.game, "met", opponent
            if line.won:
                yield person, record.game, "beat", opponent
