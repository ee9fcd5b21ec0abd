"""A series of games with a tally: who partners whom, and who has won what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.outcome import GameResult
from game.engine.setup import Setup
from game.people.roster import person_key
from game.storage.formats.series import NightGame, PastGame


@dataclass(slots=True)
class Standing:
    """How the night has gone for one player."""

    name: str
    is_computer: bool
    won: int = 0  # a pollona may be worth two
    played: int = 0


@dataclass(frozen=True, slots=True)
class Series:
    """Tonight's finished games, and the tally of the sides as they now sit."""

    setup: Setup
    games: tuple[PastGame, ...] = ()
    tally: tuple[int, ...] = ()  # by side; empty before the first game
    night: NightGame | None = None  # if the game at this table is part of a night with friends

    @staticmethod
    def after(games: tuple[PastGame, ...], setup: Setup, night: NightGame | None) -> "Series":
        """The tally is what those very sides have won, wherever they sat."""
        return Series(setup, games, _tally_of(setup, games) if games else (), night)

    def games_won_by(self, side: int) -> int:
        return self.tally[side] if self.tally else 0

    def with_game(self, result: GameResult, scores: tuple[int, ...]) -> "Series":
        """Once the game at this table has been won."""
        setup = self.setup
        computers = tuple(seat.name for seat in setup.seats if not seat.is_human)
        outcome = (scores, result.side, result.games, result.pollona)
        game = PastGame(_sides(setup), *outcome, setup.rules.game, computers)
        tally = [self.games_won_by(side) for side in range(len(scores))]
        tally[result.side] += result.games
        return replace(self, games=(*self.games, game), tally=tuple(tally))

    def for_rematch(self, setup: Setup) -> "Series":
        if setup == self.setup:
            return replace(self, night=None)
        return Series.after(self.games, setup, night=None)

    def standings(self) -> list[Standing]:
        """Of everyone at the table or in an earlier game, with any partner."""
        setup, listed = self.setup, _tally_of(self.setup, self.games)
        seated = []
        for number, seat in enumerate(setup.seats):
            side = setup.rules.side_of(number)
            # A save may have a tally without the games behind it.
            unlisted = max(0, self.games_won_by(side) - listed[side])
            seated.append(Standing(seat.name, not seat.is_human, won=unlisted))
        return standings(self.games, seated)


def standings(games: Sequence[PastGame], known: Sequence[Standing]) -> list[Standing]:
    """The `known` players and any others in those games, with the most games won first."""
    players = {person_key(each.name): replace(each) for each in known}
    for game in games:
        for name in (name for side in game.sides for name in side):
            player = players.setdefault(person_key(name), Standing(name, name in game.computers))
            player.played += 1
            if game.was_won_by(name):
                player.won += game.games
    return sorted(players.values(), key=lambda player: -player.won)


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
