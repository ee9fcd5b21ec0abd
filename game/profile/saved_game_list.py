"""The list of saved games: a tab for each kind, of which only the rows in sight are read."""

from collections.abc import Mapping

from game.profile.saved_games import SavedGameEntry, SavedGames, SaveKind


def latest_unfinished(saved_games: SavedGames) -> SavedGameEntry | None:
    """The game that Continue opens."""
    return next(iter(saved_games.page(SaveKind.UNFINISHED, 0, 1)), None)


class SavedGameList:
    """The games of one tab, most recent first. It starts on the first tab that has any."""

    def __init__(self, saved_games: SavedGames) -> None:
        self._saved_games = saved_games
        self.tab = next((kind for kind in SaveKind if saved_games.count(kind)), SaveKind.EXAMPLE)

    @property
    def is_editable(self) -> bool:
        """The examples can't be renamed or deleted."""
        return self.tab is not SaveKind.EXAMPLE

    @property
    def length(self) -> int:
        return self._saved_games.count(self.tab)

    def rows(self, wanted: range) -> Mapping[int, SavedGameEntry]:
        """The games by their place in the list. Another window may just have shortened it."""
        page = self._saved_games.page(self.tab, wanted.start, len(wanted))
        return dict(enumerate(page, wanted.start))
