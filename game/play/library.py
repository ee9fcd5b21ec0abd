"""Starting games, keeping them on disk, and finding them again."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from game.engine.match import Match
from game.play import statistics
from game.play.night import Evening
from game.play.notices import Notices
from game.play.replay import Replay
from game.play.session import Session
from game.resources import EXAMPLES
from game.storage.faults import FileError
from game.storage.files import read_json
from game.storage.records import Records
from game.storage.savefile import SavedGame, read_save
from game.storage.saves import Kind, Saves
from game.storage.setup import Setup

__all__ = ["Kind", "Library", "Listed"]


@dataclass(frozen=True, slots=True)
class Listed:
    """What a menu may say about a saved game, and how to open it."""

    game_id: str
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    scores: tuple[int, ...]
    resume: Callable[[], Session]
    replay: Callable[[], Replay] | None  # None until a hand is finished


class Library:
    def __init__(self, folder: Path, executor: Executor, seed: int | None, notices: Notices):
        self.saving = True  # whether the last autosave worked
        self._saves, self._records = Saves(folder / "saves"), Records(folder / "statistics")
        self._executor, self._notices = executor, notices
        self._seeds = None if seed is None else Random(seed)

    def start(self, setup: Setup, tally: tuple[int, ...] = (), evening: Evening = ()) -> Session:
        return self.open(SavedGame(setup, (Match.new(setup.rules),), tally=tally, evening=evening))

    def open(self, saved: SavedGame) -> Session:
        """Play on from a save under a new id, so that no file but its own autosave changes."""
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._seat(replace(saved, game_id=_new_id(), copy=False))

    def open_file(self, path: Path) -> Session | None:
        with self._notices.on_trouble("notice.bad_save", again=True, file=path):
            return self.open(read_save(read_json(path)))
        return None

    def games(self, kind: Kind) -> Iterator[Listed]:
        """The most recently played first. Each is read from disk only when it is asked for."""
        return self._list(self._saves, kind, self.open if kind is Kind.COPY else self._seat)

    def examples(self) -> Iterator[Listed]:
        return self._list(Saves(EXAMPLES), None, self.open)

    def keep_copy(self, session: Session, title: str) -> bool:
        with self._notices.on_trouble("notice.not_done", again=True):
            self._saves.write(replace(session.saved, game_id=_new_id(), title=title, copy=True))
            return True
        return False

    def rename(self, game: Listed, title: str) -> None:
        with self._notices.on_trouble("notice.not_done", again=True):
            self._saves.rename(game.game_id, title)

    def delete(self, game: Listed) -> None:
        with self._notices.on_trouble("notice.not_done", again=True):
            self._saves.delete(game.game_id)

    def people(self) -> list[statistics.Person]:
        """Everyone with results, the latest to play first."""
        records = []
        for path, record in self._records:
            if isinstance(record, FileError):
                self._notices.tell("notice.bad_record", record, file=path)
            else:
                records.append(record)
        return statistics.people(records)

    def _list(
        self, saves: Saves, kind: Kind | None, opener: Callable[[SavedGame], Session]
    ) -> Iterator[Listed]:
        for path, saved in saves.of_kind(kind):
            if isinstance(saved, FileError):
                self._notices.tell("notice.bad_save", saved, file=path)
            else:
                about = (saved.game_id, saved.title, saved.date, saved.setup)
                standing = (len(saved.match.hands) or 1, saved.match.scores)
                replay = partial(Replay, saved) if saved.match.results else None
                yield Listed(*about, *standing, partial(opener, saved), replay)

    def _seat(self, saved: SavedGame) -> Session:
        seed = saved.seed or secrets.token_hex(16)
        return Session(replace(saved, seed=seed), self._executor, self._autosave, self._count)

    def _autosave(self, saved: SavedGame) -> None:
        self.saving = False
        with self._notices.on_trouble("notice.not_saved"):
            self._saves.write(saved)
            self.saving = True

    def _count(self, saved: SavedGame) -> None:
        if not saved.setup.humans:
            return
        try:
            record = statistics.with_last_hand(self._records.earlier(saved.game_id), saved)
            self._records.write(saved.game_id, record)
        except FileError as error:
            if self.saving:  # otherwise they have been told already
                self._notices.tell("notice.not_counted", error)


def _new_id() -> str:
    return f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
