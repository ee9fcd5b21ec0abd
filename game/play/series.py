"""A series of games with a tally: who partners whom, and who has won what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.engine.setup import Setup
from game.storage.formats.save import SavedGame
from game.storage.formats.series import NightGame, Participant, PastGame


@dataclass(slots=True)
class NightScore:
    """How the night has gone for one player."""

    who: Participant
    won: int = 0  # a pollona may be worth two
    played: int = 0
    points: int = 0  # that their sides scored


@dataclass(frozen=True, slots=True)
class Series:
    """Tonight's finished games, and the tally of the sides as they now sit."""

    setup: Setup
    games: tuple[PastGame, ...] = ()
    tally: tuple[int, ...] = ()  # by side; empty before the first game
    night: NightGame | None = None  # if the game at this table is part of a night with friends

    @staticmethod
    def after(games: tuple[PastGame, ...], setup: Setup, night: NightGame | None) -> "Series":
        """Return a series whose tally is what those very sides have won, wherever they sat."""
        return Series(setup, games, _tally_of(setup, games) if games else (), night)

    def games_won_by(self, side: int) -> int:
        return self.tally[side] if self.tally else 0

    def with_game(self, game: PastGame) -> "Series":
        """Return the series once the game at this table has been won."""
        tally = [self.games_won_by(side) for side in range(len(game.scores))]
        tally[game.winner] += game.games
        return replace(self, games=(*self.games, game), tally=tuple(tally))

    def for_rematch(self, setup: Setup) -> "Series":
        if setup == self.setup:
            return replace(self, night=None)
        return Series.after(self.games, setup, night=None)

    def scores(self) -> list[NightScore]:
        """Return how everyone at the table or in an earlier game has done, with any partner."""
        setup, listed = self.setup, _tally_of(self.setup, self.games)
        seated = []
        for number, seat in enumerate(setup.seats):
            side = setup.rules.side_of(number)
            # A save may have a tally without the games behind it.
            unlisted = max(0, self.games_won_by(side) - listed[side])
            seated.append(NightScore(Participant.at(seat), won=unlisted))
        return night_scores(self.games, seated)


def finished_game(saved: SavedGame) -> PastGame | None:
    """Return what a series keeps of a game, once it has been won."""
    if (result := saved.match.result) is None:
        return None
    sides, stayed = _sides(saved.setup), {seat.person for seat in saved.setup.seats}
    left = {
        seat.person: Participant.at(seat)
        for number, hand in enumerate(saved.match.hands if saved.earlier_seats else (), 1)
        for turn, table in zip(hand.position.turns, saved.tables_of(number), strict=True)
        if (seat := table.seats[turn.seat]).is_human and seat.person not in stayed
    }
    outcome = (saved.match.scores, result.side, result.games, result.pollona)
    return PastGame(sides, *outcome, saved.setup.rules.game, tuple(left.values()))


def night_scores(games: Sequence[PastGame], known: Sequence[NightScore]) -> list[NightScore]:
    """Return the `known` players and any others in those games, by games won and then by points."""
    players = {each.who.key: replace(each) for each in known}
    for game in games:
        for key, who in {who.key: who for who in game.participants}.items():
            player = players.setdefault(key, NightScore(who))
            player.played += 1
            if game.was_won_by(who):
                player.won += game.games
        for side, points in zip(game.sides, game.scores, strict=True):
            for who in side:
                players[who.key].points += points
    return sorted(players.values(), key=lambda player: (-player.won, -player.points))


def pairings(setup: Setup) -> tuple[Setup, ...]:
    """Return the table as it is, and then with the first seat given each other partner."""
    first, right, opposite, left = setup.seats
    others = ((first, opposite, right, left), (first, right, left, opposite))
    return setup, *(replace(setup, seats=seats) for seats in others)


def _tally_of(setup: Setup, games: tuple[PastGame, ...]) -> tuple[int, ...]:
    won: Counter[frozenset[str]] = Counter()
    for game in games:
        won[frozenset(who.key for who in game.sides[game.winner])] += game.games
    return tuple(won[frozenset(who.key for who in side)] for side in _sides(setup))


def _sides(setup: Setup) -> tuple[tuple[Participant, ...], ...]:
    seats = setup.seats
    return tuple(tuple(Participant.at(seats[seat]) for seat in side) for side in setup.rules.sides)
