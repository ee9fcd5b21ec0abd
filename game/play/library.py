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
from game.play.kept import Kept
from game.play.night import Evening
from game.play.notices import Notices
from game.play.replay import Replay
from game.play.session import Session
from game.resources import EXAMPLES
from game.storage import saves
from game.storage.faults import FileError
from game.storage.files import json_files, read_json
from game.storage.records import Record, read_record, write_record
from game.storage.savefile import SavedGame, read_save
from game.storage.saves import Kind, Saves
from game.storage.setup import Setup
from game.storage.tracked import Tracked, stranded

__all__ = ["Kind", "Library", "Listed"]


@dataclass(frozen=True, slots=True)
class Listed:
    """What a menu may say about a saved game, and how to open it."""

    file: Tracked
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    over: bool
    scores: tuple[int, ...]
    resume: Callable[[], Session]
    replay: Callable[[], Replay] | None  # None until a hand is finished


class Library:
    def __init__(self, folder: Path, executor: Executor, seed: int | None, notices: Notices):
        self.saving = True  # whether the last autosave worked
        self._folder, self._spares = folder, folder / "spare"
        self._saves = Saves(folder / "saves", self._spares / "saves")
        self._executor, self._notices = executor, notices
        self._seeds = None if seed is None else Random(seed)

    def offer_spares(self) -> None:
        for kind, reader in (("saves", read_save), ("statistics", read_record)):
            for path in sorted(stranded(self._folder / kind)):
                self._notices.offer_again(Tracked(path, self._spares / kind), reader)

    def start(self, setup: Setup, tally: tuple[int, ...] = (), evening: Evening = ()) -> Session:
        return self.open(SavedGame(setup, (Match.new(setup.rules),), tally=tally, evening=evening))

    def open(self, saved: SavedGame) -> Session:
        """Play on from a save in a new file, so that the one it came from never changes."""
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._seat(replace(saved, copy=False), self._saves.new_file())

    def open_file(self, path: Path) -> Session | None:
        with self._notices.on_trouble("notice.left", again=True, file=path):
            return self.open(read_save(read_json(path)))
        return None

    def games(self, kind: Kind) -> Iterator[Listed]:
        """The most recently played first. Each is read from disk only when it is asked for."""
        for file, saved in self._saves.of_kind(kind):
            if isinstance(saved, FileError):
                self._report(file, saved, read_save)
            elif saved.copy:
                yield _listed(file, saved, partial(self.open, saved))
            else:
                yield _listed(file, saved, partial(self._seat, saved, file))

    def examples(self) -> Iterator[Listed]:
        for file, saved in Saves(EXAMPLES, self._spares).of_kind(None):
            if isinstance(saved, FileError):
                self._notices.tell("notice.left", saved, file=file.path)
            else:
                yield _listed(file, saved, partial(self.open, saved))

    def props(self) -> Iterator[Session]:
        """The examples, to draw and throw away. Unlike opening them, this uses up no seed."""
        for _, saved in Saves(EXAMPLES, self._spares).of_kind(None):
            if not isinstance(saved, FileError):
                yield Session(saved, self._executor, lambda _: None)

    def keep_copy(self, session: Session, title: str) -> bool:
        with self._notices.on_trouble("notice.not_done", again=True):
            saves.store(self._saves.new_file(), replace(session.saved, title=title, copy=True))
            return True
        return False

    def rename(self, game: Listed, title: str) -> None:
        with self._notices.on_trouble("notice.not_done", again=True):
            saves.rename(game.file, title)

    def delete(self, game: Listed) -> None:
        with self._notices.on_trouble("notice.not_done", again=True):
            game.file.delete()

    def people(self) -> list[statistics.Person]:
        """Everyone with results, the latest to play first."""
        records = []
        for file in map(self._record_of, json_files(self._folder / "statistics")):
            try:
                records.append(file.read(read_record))
            except FileError as error:
                self._report(file, error, read_record)
        return statistics.people(records)

    def _report(self, file: Tracked, error: FileError, reader: Callable[[object], object]) -> None:
        if error.is_damage:
            self._notices.set_aside(file, error, reader)
        elif not error.is_absence:
            self._notices.tell("notice.left", error, file=file.path)

    def _record_of(self, save: Path) -> Tracked:
        return Tracked(self._folder / "statistics" / save.name, self._spares / "statistics")

    def _seat(self, saved: SavedGame, file: Tracked) -> Session:
        def own_file() -> Tracked:
            """If another window has played on in this game, the two part ways and both are kept."""
            nonlocal file
            if file.changed_elsewhere:
                file = self._saves.new_file()
                self._notices.say("notice.parted")
            return file

        def autosave(now: SavedGame) -> None:
            self.saving = False
            with self._notices.on_trouble("notice.not_saved"):
                saves.store(own_file(), now)
                self.saving = True

        def count(now: SavedGame) -> None:
            if now.setup.humans:
                file, empty = self._record_of(own_file().path), Record(now.setup.rules.game)
                record = Kept(file, empty, read_record, write_record, self._notices)
                record.change(lambda earlier: statistics.with_last_hand(earlier, now))

        seed = saved.seed or secrets.token_hex(16)
        return Session(replace(saved, seed=seed), self._executor, autosave, count)


def _listed(file: Tracked, saved: SavedGame, resume: Callable[[], Session]) -> Listed:
    match = saved.match
    replay = partial(Replay, saved) if match.results else None
    standing = (len(match.hands) or 1, match.result is not None, match.scores)
    return Listed(file, saved.title, saved.date, saved.setup, *standing, resume, replay)
