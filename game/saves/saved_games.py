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
from game.engine.setup import Setup
from game.people.people import People
from game.people.seating import identified
from game.play.hot_seat import HotSeat
from game.play.replay import Replay
from game.play.series import Series
from game.play.session import Conditions, Session
from game.resources import EXAMPLES
from game.saves import queries
from game.saves.autosave import Autosave
from game.saves.open_game import OpenGame
from game.saves.save_folder import SaveFolder
from game.saves.summary import SaveKind, SaveSummary
from game.storage import validation
from game.storage.backed_up_file import BackedUpFile
from game.storage.database.transaction import Transaction
from game.storage.errors import FileError
from game.storage.formats.person_ids import FIRST_PLAYER
from game.storage.formats.save import FORMAT, VERSION, SavedGame, read_save
from game.storage.formats.series import ClubGame, NightGame
from game.storage.json_files import read_json
from game.storage.later_releases import is_damaged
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
    """The folder of saves, and the example games.

    All but `start` and `open` wait for the disk, so the window has the disk's thread call them.
    """

    def __init__(
        self,
        folder: SaveFolder,
        people: People,
        executor: Executor,
        conditions_of: Callable[[ClubGame | None], Conditions],
        seed: int | None,
    ) -> None:
        """Take a `seed` if the games that are started or opened as copies are to be repeatable."""
        self._folder, self._store, self._people = folder, folder.store, people
        self._executor, self._conditions_of = executor, conditions_of
        self._seeds = None if seed is None else Random(seed)

    # Playing

    def start(self, series: Series, club: ClubGame | None = None) -> OpenGame:
        """Deal the next game of that series."""
        setup, history = series.setup, (Match.new(series.setup.rules),)
        saved = SavedGame(setup, history, tally=series.tally, past_games=series.games)
        return self._open_in_new_file(replace(saved, night=series.night, club=club))

    def open(self, saved: SavedGame) -> OpenGame:
        """Play on from somebody's save in a new file, so that theirs never changes."""
        return self._open_copy(saved.with_each_table(_without_first_player))

    def open_file(self, path: Path) -> OpenGame | None:
        try:
            return self.open(read_save(read_json(path)))
        except FileError as error:
            self._store.notices.report("notice.left", error, file=path)
            return None

    def as_now(self, saved: SavedGame) -> SavedGame:
        """Return a game with its people as they now are."""
        roster = self._people.roster
        now = identified(saved.setup, roster)
        games = tuple(map(roster.labelled_game, saved.past_games))
        return replace(saved.with_each_table(roster.labelled), setup=now, past_games=games)

    # The lists

    def count(self, kind: SaveKind) -> int:
        return self._store.read(partial(queries.count, kind=kind))

    def page(self, kind: SaveKind, first: int, length: int) -> list[SavedGameEntry]:
        """Return part of one list, the most recently played first. No save is read for it."""
        query = partial(queries.page, kind=kind, first=first, length=length)
        return self._entries(query, is_example=kind is SaveKind.EXAMPLE)

    def games(self, kind: SaveKind) -> Iterator[SavedGameEntry]:
        return iter(self.page(kind, 0, self.count(kind)))

    def examples(self) -> Iterator[SavedGameEntry]:
        return self.games(SaveKind.EXAMPLE)

    def find(self, name: str) -> SavedGameEntry | None:
        """Return the save with that file name, unless it has gone or won't open."""
        return next(iter(self._entries(partial(queries.of_file, file=name))), None)

    def latest_free_game(self, game: str) -> SavedGameEntry | None:
        return next(iter(self._entries(partial(queries.latest_free_game, game=game))), None)

    def unfinished_in_night(self, game: NightGame | None) -> SavedGameEntry | None:
        found = self._entries(partial(queries.unfinished_in_night, game=game)) if game else []
        return next(iter(found), None)

    def examples_to_draw(self) -> Iterator[HotSeat]:
        """Yield the examples, for the warm-up. They are never saved, and use up no seed."""
        for path in sorted(EXAMPLES.glob("*.json")):
            with suppress(FileError):
                yield HotSeat(Session(read_save(read_json(path))), self._executor)

    def rename(self, entry: SavedGameEntry, title: str) -> None:
        """Change a save's title, and nothing else in its file. Raises `FileError`."""
        document = entry.file.read(lambda stored: validation.versioned(stored, FORMAT, VERSION))
        saved = read_save(document := document | {"title": title})
        entry.file.write(document)
        self._folder.record(entry.file, saved)

    def delete(self, entry: SavedGameEntry) -> None:
        """Delete a save. What it has added to anyone's record stays. Raises `FileError`."""
        entry.file.delete()
        self._store.write(partial(queries.remove, file=entry.path.name))

    def _entries(
        self, query: Callable[[Transaction], list[queries.Row]], *, is_example: bool = False
    ) -> list[SavedGameEntry]:
        rows = self._store.read(query)
        if unreadable := [name for name, summary in rows if summary is None]:
            for name in unreadable:  # the next scan reads their files again
                self._store.cache(partial(queries.remove, file=name, is_example=is_example))
            return self._entries(query, is_example=is_example)
        folder = EXAMPLES if is_example else self._folder.path
        return [self._entry(folder / name, summary) for name, summary in rows if summary]

    def _entry(self, path: Path, summary: SaveSummary) -> SavedGameEntry:
        file = BackedUpFile(self._store, path)
        reviewable = summary.hands_finished and can_advise(summary.setup.rules)
        return SavedGameEntry(
            **vars(replace(summary, setup=self._people.roster.labelled(summary.setup))),
            path=path,
            file=file,
            resume=partial(self._resume, file, summary.kind),
            replay=partial(self._replay, file, summary.kind) if reviewable else None,
        )

    def _resume(self, file: BackedUpFile, kind: SaveKind) -> OpenGame | None:
        if (saved := self._load(file, kind)) is None:
            return None
        if saved.copy or kind is SaveKind.EXAMPLE:
            return self._open_copy(saved)
        if saved.game_id != file.path.stem:  # copied by hand
            saved = _as_copy(saved)
        return self._open_in(file, saved, continued=True)

    def _replay(self, file: BackedUpFile, kind: SaveKind) -> Replay | None:
        saved = self._load(file, kind)
        return Replay(self.as_now(saved)) if saved and saved.match.results else None

    def _load(self, file: BackedUpFile, kind: SaveKind) -> SavedGame | None:
        try:
            return file.read(read_save)
        except FileError as error:
            notices, is_own = self._store.notices, kind is not SaveKind.EXAMPLE
            if is_own:
                self._store.cache(partial(queries.remove, file=file.path.name))
            if is_own and is_damaged(error):
                Recovery(file, read_save).handle(error)
                notices.report_left()
            else:
                notices.report("notice.left", error, file=file.path)
            return None

    def _open_copy(self, saved: SavedGame) -> OpenGame:
        return self._open_in_new_file(_as_copy(saved))

    def _open_in_new_file(self, saved: SavedGame) -> OpenGame:
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._open_in(self._folder.new_file(), replace(saved, copy=False), continued=False)

    def _open_in(self, file: BackedUpFile, saved: SavedGame, *, continued: bool) -> OpenGame:
        saved = replace(
            self.as_now(saved),
            seed=saved.seed or secrets.token_hex(16),
            counts_from=saved.counts_from or len(saved.match.results) + 1,
        )
        autosave = Autosave(saved, file, self._folder)
        session = Session(saved, autosave.keep, self._conditions_of(saved.club))
        return OpenGame(session, autosave, self._executor, continued=continued)


def _as_copy(saved: SavedGame) -> SavedGame:
    """Make a game count only from here on. One of the club's becomes free play, with new deals."""
    saved = replace(saved, counts_from=None)
    return replace(saved, club=None, seed="") if saved.club else saved


def _without_first_player(setup: Setup) -> Setup:
    """Leave the first player to be known by name, since every computer has one with that id."""
    seats = (replace(s, person="") if s.person == FIRST_PLAYER else s for s in setup.seats)
    return replace(setup, seats=tuple(seats))
