"""Telling a menu when what it shows from the database may be out of date."""

from game.profile.indexing.indexer import Indexer


class IndexWatch:
    """One menu's watch on the indexer."""

    def __init__(self, indexer: Indexer) -> None:
        self._indexer, self._seen = indexer, indexer.changes

    def changed(self) -> bool:
        """Whether there is news since the last call. Call it on every frame."""
        self._indexer.poll()
        seen, self._seen = self._seen, self._indexer.changes
        return seen != self._seen
