"""The player's saved games: starting, listing, opening, renaming and deleting them."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from game.coach.advice import can_advise
from game.engine.match import Match
from game.engine.setup import Setup
from game.learn.replay import Replay
from game.play.hot_seat import HotSeat
from game.play.series import Series
from game.play.session import Session
from game.profile.autosave import Autosave
from game.profile.notices import Notices
from game.profile.open_game import OpenGame
from game.profile.recovery import Recovery, offer_spares
from game.profile.statistics import Statistics
from game.resources import EXAMPLES
from game.storage import save_folder
from game.storage.backed_up_file import BackedUpFile
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save
from game.storage.json_files import read_json
from game.storage.save_folder import SaveFolder, SaveKind

__all__ = ["SaveKind", "SavedGameEntry", "SavedGames"]


@dataclass(frozen=True, slots=True)
class SavedGameEntry:
    """What a menu may say about a saved game, and how to open it. It holds no tiles."""

    file: BackedUpFile
    title: str
    date: datetime | None
    setup: Setup
    hand: int
    over: bool
    scores: tuple[int, ...]
    resume: Callable[[], OpenGame]
    replay: Callable[[], Replay] | None  # None if there is nothing to review


class SavedGames:
    """The folder of saves, and the example games. Trouble with a file becomes a notice."""

    def __init__(
        self,
        folder: Path,
        spares: Path,
        statistics: Statistics,
        notices: Notices,
        executor: Executor,
        seed: int | None,
    ) -> None:
        """With a `seed`, the games that are started or opened as copies can be repeated."""
        self._path, self._spares = folder, spares
        self._folder, self._examples = SaveFolder(folder, spares), SaveFolder(EXAMPLES, spares)
        self._statistics, self._notices, self._executor = statistics, notices, executor
        self._seeds = None if seed is None else Random(seed)

    def start(self, series: Series) -> OpenGame:
        """Deal the next game of that series."""
        setup, history = series.setup, (Match.new(series.setup.rules),)
        return self.open(SavedGame(setup, history, tally=series.tally, past_games=series.games))

    def open(self, saved: SavedGame) -> OpenGame:
        """Play on from a save in a new file, so that the one it came from never changes."""
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._open_in(self._folder.new_file(), replace(saved, copy=False))

    def open_file(self, path: Path) -> OpenGame | None:
        with self._notices.reporting("notice.left", again=True, file=path):
            return self.open(read_save(read_json(path)))
        return None

    def games(self, kind: SaveKind) -> Iterator[SavedGameEntry]:
        """The most recently played first. Each is read from disk only when it is asked for."""
        for file, saved in self._folder.of_kind(kind):
            if isinstance(saved, FileError):
                Recovery(file, read_save, self._notices).handle(saved)
            elif saved.copy:
                yield _entry(file, saved, partial(self.open, saved))
            else:
                yield _entry(file, saved, partial(self._open_in, file, saved))

    def examples(self) -> Iterator[SavedGameEntry]:
        for file, saved in self._examples.of_kind(None):
            if isinstance(saved, FileError):
                self._notices.report("notice.left", saved, file=file.path)
            else:
                yield _entry(file, saved, partial(self.open, saved))

    def examples_to_draw(self) -> Iterator[HotSeat]:
        """The examples, for the warm-up. They are never saved, and use up no seed."""
        for _, saved in self._examples.of_kind(None):
            if not isinstance(saved, FileError):
                yield HotSeat(Session(saved), self._executor)

    def rename(self, entry: SavedGameEntry, title: str) -> None:
        with self._notices.reporting("notice.not_done", again=True):
            save_folder.rename(entry.file, title)

    def delete(self, entry: SavedGameEntry) -> None:
        with self._notices.reporting("notice.not_done", again=True):
            entry.file.delete()

    def offer_spares(self) -> None:
        offer_spares(self._path, self._spares, read_save, self._notices)

    def _open_in(self, file: BackedUpFile, saved: SavedGame) -> OpenGame:
        session = Session(replace(saved, seed=saved.seed or secrets.token_hex(16)))
        autosave = Autosave(session, file, self._folder, self._notices)
        return OpenGame(session, autosave, self._statistics, self._executor)


def _entry(file: BackedUpFile, saved: SavedGame, resume: Callable[[], OpenGame]) -> SavedGameEntry:
    match = saved.match
    return SavedGameEntry(
        file,
        saved.title,
        saved.date,
        saved.setup,
        hand=len(match.hands) or 1,
        over=match.result is not None,
        scores=match.scores,
        resume=resume,
        replay=partial(Replay, saved) if match.results and can_advise(match.rules) else None,
    )
