"""Everything around the games: the settings, the library of saves, and notices about both."""

from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from game.engine.games import GAMES
from game.play.library import Library
from game.play.notices import Notices
from game.play.session import Session
from game.storage.faults import FileError
from game.storage.files import read_json, set_aside, write_json
from game.storage.preferences import Preferences
from game.storage.settings import Settings, read_settings, write_settings
from game.storage.setup import HUMAN, Seat, Setup
from game.text.catalog import LANGUAGES, system_language
from game.text.names import numbered
from game.text.words import SPARE_NAMES, UNNAMED, Words

DEFAULT_LEVEL = "veterano"


class Club:
    def __init__(self, folder: Path, executor: Executor, seed: int | None = None) -> None:
        self.notices = Notices(lambda: self.words)
        self.library = Library(folder, executor, seed, self.notices)
        self._settings_file: Path | None = folder / "settings.json"
        self._settings = Settings()
        self._load_settings(folder / "settings.json")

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

    def named(self, setup: Setup) -> Setup:
        """With a different name for everyone. Only a lone person can be called "You"."""
        given = ["" if name in UNNAMED else name.strip() for name in setup.names]
        if setup.you is not None:
            given[setup.you] = setup.names[setup.you].strip() or self.words("seat.you")
        for seat in range(len(given)):
            spare = (name for name in (SPARE_NAMES[seat], *SPARE_NAMES) if name not in given)
            given[seat] = given[seat] or next(spare)
        players = (seat.player for seat in setup.seats)
        return Setup(setup.rules, tuple(map(Seat, numbered(given), players)))

    def start(self, setup: Setup) -> Session:
        return self.library.start(self.named(setup))

    def _load_settings(self, path: Path) -> None:
        try:
            self._settings = read_settings(read_json(path))
        except FileError as error:
            if error.is_absence:
                return
            try:
                path = set_aside(path)
            except FileError:
                self._settings_file = None  # it is still there, so it mustn't be written over
            self.notices.tell("notice.bad_settings", error, file=path)

    def _store(self, settings: Settings) -> None:
        self._settings = settings
        with self.notices.on_trouble("notice.settings_not_saved"):
            if self._settings_file:
                write_json(self._settings_file, write_settings(settings))
