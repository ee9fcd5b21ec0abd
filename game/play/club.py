"""Everything around the games: settings, starting and resuming, and telling of file trouble."""

import secrets
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from pathlib import Path
from random import Random

from game.engine.games import GAMES
from game.engine.match import Match
from game.play.session import Session
from game.storage.autosaves import Autosaves
from game.storage.faults import FileError
from game.storage.files import read_json, set_aside, write_json
from game.storage.preferences import Preferences
from game.storage.savefile import SavedGame
from game.storage.settings import Settings, read_settings, write_settings
from game.storage.setup import HUMAN, Seat, Setup
from game.text.catalog import LANGUAGES, system_language
from game.text.words import SPARE_NAMES, Words

DEFAULT_LEVEL = "veterano"


@dataclass(frozen=True, slots=True)
class Unfinished:
    """A game that can be continued: what a menu may say about it, and how to open it."""

    setup: Setup
    hand: int
    scores: tuple[int, ...]
    resume: Callable[[], Session]


class Club:
    def __init__(self, folder: Path, executor: Executor, seed: int | None = None) -> None:
        self.notices: list[str] = []  # for the player; whoever shows one removes it
        self._told: set[str] = set()
        self._executor = executor
        self._seeds = None if seed is None else Random(seed)
        self._autosaves = Autosaves(folder / "saves")
        self._settings_file: Path | None = folder / "settings.json"
        self._settings = Settings()
        self._load_settings(folder / "settings.json")
        self.saving = True  # whether the last autosave worked

    @property
    def language(self) -> str:
        chosen = self._settings.language
        return chosen if chosen in LANGUAGES else system_language()

    @property
    def words(self) -> Words:
        return Words(self.language)

    @property
    def preferences(self) -> Preferences:
        return self._settings.preferences

    def prefer(self, name: str, value: str) -> None:
        self._store(replace(self._settings, preferences=replace(self.preferences, **{name: value})))

    def set_language(self, language: str) -> None:
        self._store(replace(self._settings, language=language))

    def setup_for(self, game: str) -> Setup:
        """The table as it was last set up. A name left empty gets a default at the deal."""
        seats = (Seat("", HUMAN), *[Seat("", DEFAULT_LEVEL)] * 3)
        return self._settings.setups.get(game, Setup(GAMES[game](), seats))

    def remember(self, setup: Setup) -> None:
        setups = {**self._settings.setups, setup.rules.game: setup}
        self._store(replace(self._settings, setups=setups))

    def default_name(self, setup: Setup, seat: int) -> str:
        return self.words("seat.you") if setup.you == seat else SPARE_NAMES[seat]

    def start(self, setup: Setup, tally: tuple[int, ...] = ()) -> Session:
        seats = tuple(
            replace(seat, name=seat.name.strip() or self.default_name(setup, number))
            for number, seat in enumerate(setup.seats)
        )
        history = (Match.new(setup.rules),)
        return self.open(SavedGame(Setup(setup.rules, seats), history, tally=tally))

    def open(self, saved: SavedGame) -> Session:
        """Play on from a save under a new id, so that no file but its own autosave changes."""
        game_id = f"{datetime.now():%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        if self._seeds:
            saved = replace(saved, seed=f"{self._seeds.getrandbits(128):032x}")
        return self._seat(replace(saved, game_id=game_id))

    def unfinished(self) -> Iterator[Unfinished]:
        """The most recently played first. Each is read from disk only when it is asked for."""
        for path, saved in self._autosaves.unfinished():
            if isinstance(saved, FileError):
                cause = self.words.trouble(saved)
                self._tell(self.words("notice.bad_save", file=path, cause=cause))
            else:
                hand, scores = len(saved.match.hands) or 1, saved.match.scores
                yield Unfinished(saved.setup, hand, scores, partial(self._seat, saved))

    def _seat(self, saved: SavedGame) -> Session:
        seed = saved.seed or secrets.token_hex(16)
        return Session(replace(saved, seed=seed), self._executor, self._autosave)

    def _autosave(self, saved: SavedGame) -> None:
        try:
            self._autosaves.write(saved)
            self.saving = True
        except FileError as error:
            self.saving = False
            self._tell(self.words("notice.not_saved", cause=self.words.trouble(error)))

    def _load_settings(self, path: Path) -> None:
        try:
            self._settings = read_settings(read_json(path))
        except FileError as error:
            if isinstance(error.__cause__, FileNotFoundError | NotADirectoryError):
                return
            try:
                path = set_aside(path)
            except FileError:
                self._settings_file = None  # it is still there, so it mustn't be written over
            cause = self.words.trouble(error)
            self._tell(self.words("notice.bad_settings", file=path, cause=cause))

    def _store(self, settings: Settings) -> None:
        self._settings = settings
        try:
            if self._settings_file:
                write_json(self._settings_file, write_settings(settings))
        except FileError as error:
            self._tell(self.words("notice.settings_not_saved", cause=self.words.trouble(error)))

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)
