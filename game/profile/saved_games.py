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
from game.engine.setup import Setup
from game.learn.replay import Replay
from game.play.series import Series
from game.play.session import Session
from game.profile import statistics
from game.profile.notices import Notices
from game.profile.stored_value import StoredValue
from game.resources import EXAMPLES
from game.storage import save_folder
from game.storage.backed_up_file import BackedUpFile, stranded
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save
from game.storage.formats.statistics import GameRecord, read_record, write_record
from game.storage.json_files import json_files, read_json
from game.storage.save_folder import SaveFolder, SaveKind

__all__ = ["SaveKind", "SavedGameEntry", "SavedGames"]


@dataclass(frozen=True, slots=True)
class SavedGameEntry:
    """What a menu may say about a saved game, and how to open it."""

    file: BackedUpFile
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    over: bool
    scores: tuple[int, ...]
    resume: Callable[[], Session]
    replay: Callable[[], Replay] | None  # None until a hand is finished


class SavedGames:
    def __init__(self, folder: Path, executor: Executor, seed: int | None, notices: Notices):
        self.saving = True  # whether the last autosave worked
        self._folder, self._spares = folder, folder / "spare"
        self._saves = SaveFolder(folder / "saves", self._spares / "saves")
        self._executor, self._notices = executor, notices
        self._seeds = None if seed is None else Random(seed)

    def offer_spares(self) -> None:
        for kind, reader in (("saves", read_save), ("statistics", read_record)):
            for path in sorted(stranded(self._folder / kind)):
                self._notices.offer_again(BackedUpFile(path, self._spares / kind), reader)

    def start(self, series: Series) -> Session:
        """The next game of that series."""
        setup, history = series.setup, (Match.new(series.setup.rules),)
        return self.open(SavedGame(setup, history, tally=series.tally, past_games=series.games))

    def open(self, saved: SavedGame) -> Session:
        """Play on from a save in a new file, so that the one it came from never changes."""
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._seat(replace(saved, copy=False), self._saves.new_file())

    def open_file(self, path: Path) -> Session | None:
        with self._notices.on_trouble("notice.left", again=True, file=path):
            return self.open(read_save(read_json(path)))
        return None

    def games(self, kind: SaveKind) -> Iterator[SavedGameEntry]:
        """The most recently played first. Each is read from disk only when it is asked for."""
        for file, saved in self._saves.of_kind(kind):
            if isinstance(saved, FileError):
                self._report(file, saved, read_save)
            elif saved.copy:
                yield _listed(file, saved, partial(self.open, saved))
            else:
                yield _listed(file, saved, partial(self._seat, saved, file))

    def examples(self) -> Iterator[SavedGameEntry]:
        for file, saved in SaveFolder(EXAMPLES, self._spares).of_kind(None):
            if isinstance(saved, FileError):
                self._notices.tell("notice.left", saved, file=file.path)
            else:
                yield _listed(file, saved, partial(self.open, saved))

    def props(self) -> Iterator[Session]:
        """The examples, to draw and throw away. Unlike opening them, this uses up no seed."""
        for _, saved in SaveFolder(EXAMPLES, self._spares).of_kind(None):
            if not isinstance(saved, FileError):
                yield Session(saved, self._executor, lambda _: None)

    def keep_copy(self, session: Session, title: str) -> bool:
        with self._notices.on_trouble("notice.not_done", again=True):
            save_folder.store(
                self._saves.new_file(), replace(session.saved, title=title, copy=True)
            )
            return True
        return False

    def rename(self, game: SavedGameEntry, title: str) -> None:
        with self._notices.on_trouble("notice.not_done", again=True):
            save_folder.rename(game.file, title)

    def delete(self, game: SavedGameEntry) -> None:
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

    def _report(
        self, file: BackedUpFile, error: FileError, reader: Callable[[object], object]
    ) -> None:
        if error.is_damage:
            self._notices.set_aside(file, error, reader)
        elif not error.is_absence:
            self._notices.tell("notice.left", error, file=file.path)

    def _record_of(self, save: Path) -> BackedUpFile:
        return BackedUpFile(self._folder / "statistics" / save.name, self._spares / "statistics")

    def _seat(self, saved: SavedGame, file: BackedUpFile) -> Session:
        def own_file() -> BackedUpFile:
            """If another window has played on in this game, the two part ways and both are kept."""
            nonlocal file
            if file.changed_elsewhere:
                file = self._saves.new_file()
                self._notices.say("notice.parted")
            return file

        def autosave(now: SavedGame) -> None:
            self.saving = False
            with self._notices.on_trouble("notice.not_saved"):
                save_folder.store(own_file(), now)
                self.saving = True

        def count(now: SavedGame) -> None:
            if now.setup.humans:
                file, empty = self._record_of(own_file().path), GameRecord(now.setup.rules.game)
                record = StoredValue(file, empty, read_record, write_record, self._notices)
                record.change(lambda earlier: statistics.with_last_hand(earlier, now))

        seed = saved.seed or secrets.token_hex(16)
        return Session(replace(saved, seed=seed), self._executor, autosave, count)


def _listed(file: BackedUpFile, saved: SavedGame, resume: Callable[[], Session]) -> SavedGameEntry:
    match = saved.match
    replay = partial(Replay, saved) if match.results else None
    standing = (len(match.hands) or 1, match.result is not None, match.scores)
    return SavedGameEntry(file, saved.title, saved.date, saved.setup, *standing, resume, replay)
