"""A series of games at one table, "the night": who partners whom, and who has won what."""

from collections import Counter
from dataclasses import dataclass, replace

from game.engine.outcome import GameResult
from game.engine.setup import Setup
from game.storage.formats.series import PastGame


@dataclass(frozen=True, slots=True)
class Series:
    """Tonight's finished games, and the tally of the sides as they now sit."""

    setup: Setup
    games: tuple[PastGame, ...] = ()
    tally: tuple[int, ...] = ()  # by side; empty before the first game

    def games_won_by(self, side: int) -> int:
        return self.tally[side] if self.tally else 0

    def with_game(self, result: GameResult, scores: tuple[int, ...]) -> "Series":
        """Once the game at this table has been won."""
        game = PastGame(_sides(self.setup), scores, result.side, result.games, result.pollona)
        tally = [self.games_won_by(side) for side in range(len(scores))]
        tally[result.side] += result.games
        return Series(self.setup, (*self.games, game), tuple(tally))

    def for_rematch(self, setup: Setup) -> "Series":
        """With new partners, the tally is what those very sides have won, wherever they sat."""
        if setup == self.setup:
            return self
        return Series(setup, self.games, _tally_of(setup, self.games))

    def standings(self) -> dict[int, int]:
        """Games won by whoever is in each seat, with any partner, most first."""
        listed = _tally_of(self.setup, self.games)
        won = {}
        for seat, name in enumerate(self.setup.names):
            side = self.setup.rules.side_of(seat)
            # A save may have a tally without the games behind it.
            unlisted = max(0, self.games_won_by(side) - listed[side])
            theirs = (game for game in self.games if name in game.sides[game.winner])
            won[seat] = unlisted + sum(game.games for game in theirs)
        return dict(sorted(won.items(), key=lambda entry: -entry[1]))


def pairings(setup: Setup) -> tuple[Setup, ...]:
    """The table as it is, then with the first seat given each other partner."""
    first, right, opposite, left = setup.seats
    others = ((first, opposite, right, left), (first, right, left, opposite))
    return setup, *(replace(setup, seats=seats) for seats in others)


def _tally_of(setup: Setup, games: tuple[PastGame, ...]) -> tuple[int, ...]:
    won: Counter[frozenset[str]] = Counter()
    for game in games:
        won[frozenset(game.sides[game.winner])] += game.games
    return tuple(won[frozenset(side)] for side in _sides(setup))


def _sides(setup: Setup) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(setup.names[seat] for seat in side) for side in setup.rules.sides)
