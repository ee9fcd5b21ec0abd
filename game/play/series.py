"""A run of games at one table: who partners whom, and who has won what."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from game.engine.setup import Setup
from game.engine.view import View
from game.storage.formats.series import PastGame, Series

__all__ = ["PastGame", "Series", "as_past", "pairings", "standings", "tally_of"]


def pairings(setup: Setup) -> tuple[Setup, ...]:
    """The table as it is, then with the first seat given each other partner."""
    first, right, opposite, left = setup.seats
    others = ((first, opposite, right, left), (first, right, left, opposite))
    return setup, *(replace(setup, seats=seats) for seats in others)


def as_past(setup: Setup, view: View) -> PastGame:
    result = view.game_result
    assert result is not None, "the game isn't over"
    return PastGame(_sides(setup), view.scores, result.side, result.games, result.pollona)


def tally_of(setup: Setup, series: Series) -> tuple[int, ...]:
    """The games that these very sides have won tonight, wherever they sat."""
    won: Counter[frozenset[str]] = Counter()
    for game in series:
        won[frozenset(game.sides[game.winner])] += game.games
    return tuple(won[frozenset(side)] for side in _sides(setup))


def standings(setup: Setup, series: Series, tally: Sequence[int]) -> dict[int, int]:
    """Games won by whoever is in each seat, with any partner, most first."""
    listed = tally_of(setup, series)
    won = {}
    for seat, name in enumerate(setup.names):
        side = setup.rules.side_of(seat)
        unlisted = max(0, tally[side] - listed[side])  # a save may have a tally and no evening
        won[seat] = unlisted + sum(g.games for g in series if name in g.sides[g.winner])
    return dict(sorted(won.items(), key=lambda entry: -entry[1]))


def _sides(setup: Setup) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(setup.names[seat] for seat in side) for side in setup.rules.sides)
