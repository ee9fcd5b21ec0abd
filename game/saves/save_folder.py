"""The folder of saves, which is also the journal that the database follows."""

import secrets
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial

from game.people import results
from game.saves import queries
from game.saves.summary import summary_of
from game.storage.backed_up_file import BackedUpFile
from game.storage.database.transaction import Transaction
from game.storage.formats.save import SavedGame, write_save
from game.storage.json_files import Stamp, stamp_of
from game.storage.store import Store

# Notes whatever is new to it in a save. It is called again and again with the same game, and may
# be given the last of its states alone.
Recorder = Callable[[Transaction, SavedGame], None]

_UNWRITTEN = Stamp(0, 0)


class SaveFolder:
    """The player's saves. A file is named by its game's id, never by anything that they typed.

    All that a game adds to anyone's record is worked out from its save, in one transaction. So if
    the program is killed between the two writes, the next scan makes the second.
    """

    def __init__(self, store: Store, recorders: Sequence[Recorder]) -> None:
        self.store, self.path, self._recorders = store, store.folder / "saves", recorders

    def file(self, name: str) -> BackedUpFile:
        return BackedUpFile(self.store, self.path / name)

    def new_file(self) -> BackedUpFile:
        return self.file(f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}.json")

    def write(self, file: BackedUpFile, saved: SavedGame) -> SavedGame:
        """Write a game with the file's id and the present time, and return it as written."""
        date = datetime.now().replace(microsecond=0)
        saved = replace(saved, game_id=file.path.stem, date=date, played_at=time.time())
        file.write(write_save(saved))
        return saved

    def record(self, file: BackedUpFile, saved: SavedGame) -> None:
        """Bring the database up to date with a game that has just been written."""
        is_held = file.path in self.store.held_files
        stamp = _UNWRITTEN if is_held else stamp_of(file.path) or _UNWRITTEN
        change = partial(self.take_in, file=file.path.name, stamp=stamp, saved=saved)
        self.store.write(change, key=file.path)

    def take_in(self, sql: Transaction, file: str, stamp: Stamp, saved: SavedGame) -> None:
        """List a save, and count it if it is the game's own file and no copy of that."""
        played = _time_in(saved) or queries.played_at(sql, file) or stamp.modified / 1e9
        saved = replace(saved, played_at=played)
        is_original = not saved.copy and file == f"{saved.game_id}.json"
        listed = saved if is_original else replace(saved, club=None, night=None)
        queries.put(sql, file, stamp, summary_of(listed))
        for game_id, record in saved.uncounted:
            results.count_old_record(sql, game_id, record, played)
        for recorder in (results.count_game, *self._recorders) if is_original else ():
            recorder(sql, saved)


def _time_in(saved: SavedGame) -> float | None:
    """Return when a save says that it was played, which copying the file can't change."""
    if saved.played_at is None and saved.date:
        with suppress(OverflowError, OSError, ValueError):
            return saved.date.timestamp()
    return saved.played_at
