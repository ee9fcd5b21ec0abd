"""The list of saved games: a tab for each kind, of which only the rows in sight are read."""

from collections.abc import Mapping
from typing import NamedTuple

from game.saves.saved_games import SavedGameEntry, SavedGames, SaveKind


def latest_unfinished(saved_games: SavedGames) -> SavedGameEntry | None:
    """Return the game that Continue opens."""
    return next(iter(saved_games.page(SaveKind.UNFINISHED, 0, 1)), None)


class ListedGames(NamedTuple):
    """One tab's length, and some of its games by their place, the most recent first."""

    tab: SaveKind
    length: int
    rows: Mapping[int, SavedGameEntry]


def list_games(
    saved_games: SavedGames, tab: SaveKind | None, in_sight: range, selected: int
) -> ListedGames:
    """Read those rows, or the nearest. With no tab, they are of the first list that has a game."""
    tab = tab or next((kind for kind in SaveKind if saved_games.count(kind)), SaveKind.EXAMPLE)
    length = saved_games.count(tab)
    first = max(0, min(in_sight.start, length - len(in_sight)))
    rows = dict(enumerate(saved_games.page(tab, first, len(in_sight)), first))
    if len(rows) < len(in_sight):  # the end of the list, which may have shortened just now
        length = first + len(rows)
    if (selected := min(selected, length - 1)) not in rows and length:
        rows |= enumerate(saved_games.page(tab, selected, 1), selected)
    return ListedGames(tab, length, rows)
