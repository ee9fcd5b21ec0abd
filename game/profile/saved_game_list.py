"""The list of saved games: a tab for each kind, read from disk only as far as it is looked at."""

from collections.abc import Iterator
from itertools import islice
from typing import Final, Literal

from game.profile.saved_games import SavedGameEntry, SavedGames, SaveKind

EXAMPLES: Final = "examples"
Tab = SaveKind | Literal["examples"]
TABS: tuple[Tab, ...] = (*SaveKind, EXAMPLES)


def latest_unfinished(saved_games: SavedGames) -> SavedGameEntry | None:
    """The game that Continue opens."""
    return next(saved_games.games(SaveKind.UNFINISHED), None)


class SavedGameList:
    """The games of one tab, most recent first. It starts on the first tab that has any."""

    def __init__(self, saved_games: SavedGames) -> None:
        self._saved_games = saved_games
        for tab in TABS:
            self.turn_to(tab)
            if self.first(1):
                break

    @property
    def is_editable(self) -> bool:
        """The examples can't be renamed or deleted."""
        return self.tab != EXAMPLES

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        self.refresh()

    def refresh(self) -> None:
        """Forget what has been read, because the files may have changed."""
        games, tab = self._saved_games, self.tab
        self._read: list[SavedGameEntry] = []
        self._unread: Iterator[SavedGameEntry] = (
            games.games(tab) if isinstance(tab, SaveKind) else games.examples()
        )

    def first(self, count: int) -> list[SavedGameEntry]:
        """At least `count` games if there are so many: all that have been read until now."""
        self._read += islice(self._unread, max(0, count - len(self._read)))
        return self._read
