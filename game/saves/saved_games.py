"""The player's saved games: starting, listing, opening, renaming and deleting them."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from random import Random

from game.coach.advice import can_advise
from game.engine.match import Match
from game.play.hot_seat import HotSeat
from game.play.replay import Replay
from game.play.series import Series
from game.play.session import Session
from game.profile.indexing.indexed_saves import IndexedSaves
from game.profile.open_game import OpenGame
from game.profile.statistics import Statistics
from game.saves.autosave import Autosave
from game.saves.summary import SaveKind, SaveSummary, origin_of
from game.storage.backed_up_file import BackedUpFile
from game.storage.disk_thread import DiskThread
from game.storage.errors import FileError
from game.storage.formats.save import SavedGame, read_save
from game.storage.formats.series import ClubGame
from game.storage.json_files import read_json
from game.storage.later_releases import is_damaged
from game.storage.notices import Notices
from game.storage.recovery import Recovery

__all__ = ["SaveKind", "SavedGameEntry", "SavedGames"]


@dataclass(frozen=True)
class SavedGameEntry(SaveSummary):
    """What a menu may say about a saved game, and how to open it. It holds no tiles.

    `resume` and `replay` read the file. If it no longer opens, they give a notice and None. A game
    with nothing to review has no `replay`.
    """

    path: Path
    file: BackedUpFile = field(compare=False)
    resume: Callable[[], OpenGame | None] = field(compare=False)
    replay: Callable[[], Replay | None] | None = field(compare=False)


class SavedGames:
    """The folder of saves, and the example games. Trouble with a file becomes a notice.

    All but `start` and `open` wait for the disk, so the window has the disk's thread call them.
    """

    def __init__(
        self,
        saves: IndexedSaves,
        statistics: Statistics,
        notices: Notices,
        disk: DiskThread,
        executor: Executor,
        seed: int | None,
    ) -> None:
        """With a `seed`, the games that are started or opened as copies can be repeated."""
        self._saves, self._disk = saves, disk
        self._statistics, self._notices, self._executor = statistics, notices, executor
        self._seeds = None if seed is None else Random(seed)

    def start(self, series: Series, club: ClubGame | None = None) -> OpenGame:
        """Deal the next game of that series."""
        setup, history = series.setup, (Match.new(series.setup.rules),)
        return self._open_in_new_file(
            SavedGame(
                setup,
                history,
                tally=series.tally,
                past_games=series.games,
                night=series.night,
                club=club,
            )
        )

    def open(self, saved: SavedGame) -> OpenGame:
        """Play on from a save in a new file, so that the one it came from never changes."""
        return self._open_in_new_file(_as_free_play(saved))

    def open_file(self, path: Path) -> OpenGame | None:
        with self._notices.reporting("notice.left", file=path):
            return self.open(read_save(read_json(path)))
        return None

    def count(self, kind: SaveKind) -> int:
        return self._saves.count(kind)

    def page(self, kind: SaveKind, first: int, length: int) -> list[SavedGameEntry]:
        """Part of one list, the most recently played first. No save is read for it."""
        return [self._entry(*row) for row in self._saves.page(kind, first, length)]

    def find(self, name: str) -> SavedGameEntry | None:
        """The save with that file name, unless it has gone or won't open."""
        summary = self._saves.find(name)
        return self._entry(self._saves.folder.file(name), summary) if summary else None

    def games(self, kind: SaveKind) -> Iterator[SavedGameEntry]:
        """The whole of one list."""
        return iter(self.page(kind, 0, self.count(kind)))

    def examples(self) -> Iterator[SavedGameEntry]:
        return self.games(SaveKind.EXAMPLE)

    def examples_to_draw(self) -> Iterator[HotSeat]:
        """The examples, for the warm-up. They are never saved, and use up no seed."""
        for path in sorted(self._saves.examples.path.glob("*.json")):
            with suppress(FileError):
                yield HotSeat(Session(read_save(read_json(path))), self._executor)

    def rename(self, entry: SavedGameEntry, title: str) -> None:
        with self._notices.reporting("notice.not_done"):
            self._saves.rename(entry.file, title)

    def delete(self, entry: SavedGameEntry) -> None:
        with self._notices.reporting("notice.not_done"):
            self._saves.delete(entry.file)

    def _entry(self, file: BackedUpFile, summary: SaveSummary) -> SavedGameEntry:
        reviewable = summary.has_results and can_advise(summary.setup.rules)
        return SavedGameEntry(
            **vars(summary),
            path=file.path,
            file=file,
            resume=partial(self._resume, file, summary.kind),
            replay=partial(self._replay, file, summary.kind) if reviewable else None,
        )

    def _resume(self, file: BackedUpFile, kind: SaveKind) -> OpenGame | None:
        if (saved := self._load(file, kind)) is None:
            return None
        if saved.copy or kind is SaveKind.EXAMPLE:
            return self.open(saved)
        if saved.game_id != file.path.stem:  # copied by hand
            saved = _as_free_play(saved)
        return self._open_in(file, saved, continued=True)

    def _replay(self, file: BackedUpFile, kind: SaveKind) -> Replay | None:
        saved = self._load(file, kind)
        return Replay(saved) if saved and saved.match.results else None

    def _load(self, file: BackedUpFile, kind: SaveKind) -> SavedGame | None:
        try:
            return file.read(read_save)
        except FileError as error:
            is_own = kind is not SaveKind.EXAMPLE
            if is_own:
                self._saves.forget(file)
            if is_own and is_damaged(error):
                Recovery(file, read_save, self._notices).handle(error)
                self._notices.report_left()
            else:
                self._notices.report("notice.left", error, file=file.path)
            return None

    def _open_in_new_file(self, saved: SavedGame) -> OpenGame:
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._open_in(self._saves.folder.new_file(), replace(saved, copy=False))

    def _open_in(
        self, file: BackedUpFile, saved: SavedGame, *, continued: bool = False
    ) -> OpenGame:
        if saved.uncounted:
            self._disk.run(partial(self._statistics.count_late, origin_of(saved), saved.uncounted))
        saved = replace(saved, seed=saved.seed or secrets.token_hex(16), uncounted=())
        autosave = Autosave(saved, file, self._saves, self._statistics, self._notices, self._disk)
        return OpenGame(
            Session(saved, autosave.keep), autosave, self._executor, continued=continued
        )


def _as_free_play(saved: SavedGame) -> SavedGame:
    """A copy of a club game never counts in the club, and doesn't show the deals to come."""
    return replace(saved, club=None, seed="") if saved.club else saved
