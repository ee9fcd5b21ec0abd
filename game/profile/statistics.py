"""Each person's results: written down as hands end, and added up by name and game."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.storage.formats.save import SavedGame
from game.storage.formats.statistics import GameLine, GameRecord, HandLine
from game.text.names import clean
from game.text.translator import UNNAMED


@dataclass(slots=True)
class Totals:
    """One person's, at one game."""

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

    def add_hand(self, line: HandLine) -> None:
        self.hands += 1
        self.hands_won += line.won
        self.capicuas += line.capicua

    def add_game(self, line: GameLine, *, assisted: bool) -> None:
        self.games += 1
        self.games_won += line.won
        self.assisted += assisted
        self.assisted_won += assisted and line.won
        self.pollonas_given += line.pollona and line.won
        self.pollonas_taken += line.pollona and not line.won
        self.met.update(line.against)
        self.beat.update(line.against if line.won else ())


@dataclass(slots=True)
class Person:
    name: str  # as they last wrote it; empty for someone who played alone and gave none
    figures: defaultdict[str, Totals] = field(default_factory=lambda: defaultdict(Totals))


def with_last_hand(earlier: GameRecord, saved: SavedGame) -> GameRecord:
    """The record once the hand that has just ended is in it, for the people now seated."""
    setup, match = saved.setup, saved.match
    rules, number, hand, game = setup.rules, len(match.hands), match.last_result, match.result
    assert hand is not None, "no hand has just ended"
    hands = [line for line in earlier.hands if line.hand != number]
    result = []
    for seat in setup.humans:
        name, won = setup.names[seat], hand.winner in rules.team_of(seat)
        hands.append(HandLine(name, number, won, hand.capicua and hand.winner == seat))
        if game:
            against = sorted({setup.seats[other].player for other in rules.opponents_of(seat)})
            result.append(GameLine(name, won, game.pollona, tuple(against)))
    return GameRecord(rules.game, saved.assisted, tuple(hands), tuple(result))


def people(records: Iterable[GameRecord]) -> list[Person]:
    """In the order first met. "ana" and "Ana" are the same person."""
    found: dict[str, Person] = {}

    def figures(written: str, game: str) -> Totals:
        name = "" if written in UNNAMED else clean(written)
        return found.setdefault(name.casefold(), Person(name)).figures[game]

    for record in records:
        for hand in record.hands:
            figures(hand.name, record.game).add_hand(hand)
        for line in record.result:
            figures(line.name, record.game).add_game(line, assisted=record.assisted)
    return list(found.values())
