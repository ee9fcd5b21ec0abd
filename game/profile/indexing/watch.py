"""Telling a menu when what it shows from the database may be out of date."""

from game.saves.indexer import Indexer
from game.storage.disk_thread import DiskThread


class IndexWatch:
    """One menu's watch on the indexer."""

    def __init__(self, indexer: Indexer, disk: DiskThread) -> None:
        self._indexer, self._disk, self._seen = indexer, disk, indexer.changes

    def changed(self) -> bool:
        """Whether there is news since the last call. Call it on every frame."""
        if not self._disk.busy:
            self._disk.run(self._indexer.poll)
        seen, self._seen = self._seen, self._indexer.changes
        return seen != self._seen
