"""Everything around the games: settings, lesson progress, the library of saves, and notices."""

from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import replace
from pathlib import Path

from game.ai.levels import default_level
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.variants import GAMES
from game.learn.replay import HandReplay
from game.play.series import Series
from game.play.session import Session
from game.profile.notices import Notices
from game.profile.saved_games import SavedGames
from game.profile.stored_value import StoredValue
from game.storage.backed_up_file import BackedUpFile
from game.storage.formats.lesson_progress import LessonProgress, read_progress, write_progress
from game.storage.formats.preferences import Preferences
from game.storage.formats.settings import Settings, read_settings, write_settings
from game.storage.json_files import sweep
from game.text.catalog import LANGUAGES, system_language
from game.text.names import numbered
from game.text.translator import SPARE_NAMES, UNNAMED, Translator

_FILES = ("settings", "lessons")


class Profile:
    def __init__(self, folder: Path, executor: Executor, seed: int | None = None) -> None:
        self.notices = Notices(lambda: self.words)
        self.saved_games = SavedGames(folder, executor, seed, self.notices)
        self.executor = executor
        self.folder = folder
        sweep(folder)
        settings, lessons = (
            BackedUpFile(folder / f"{name}.json", folder / "spare") for name in _FILES
        )
        self._settings = StoredValue(
            settings, Settings(), read_settings, write_settings, self.notices
        )
        self._progress = StoredValue(
            lessons, LessonProgress(), read_progress, write_progress, self.notices
        )
        self._settings.load()
        self._progress.load()
        self.saved_games.offer_spares()

    @property
    def language(self) -> str:
        chosen = self._settings.value.language
        return chosen if chosen in LANGUAGES else system_language()

    @property
    def words(self) -> Translator:
        return Translator(self.language)

    @property
    def preferences(self) -> Preferences:
        return self._settings.value.preferences

    def change_preferences(self, how: Callable[[Preferences], Preferences]) -> None:
        self._settings.change(lambda old: replace(old, preferences=how(old.preferences)))

    def prefer(self, name: str, value: str) -> None:
        """For a name that is known only at run time."""
        self.change_preferences(lambda old: old.with_choice(name, value))

    def set_language(self, language: str) -> None:
        self._settings.change(lambda old: replace(old, language=language))

    def setup_for(self, game: str) -> Setup:
        """The table as it was last set up. A name left empty gets a default at the deal."""
        setups = self._settings.value.setups
        # Someone who gave their name for the other game is the same person in the statistics.
        names = (each.names[each.you] for each in setups.values() if each.you is not None)
        rules = GAMES[game]()
        seats = (Seat(next(names, ""), HUMAN), *[Seat("", default_level(game))] * (rules.seats - 1))
        return setups.get(game, Setup(rules, seats))

    def remember(self, setup: Setup) -> None:
        self._settings.change(
            lambda old: replace(old, setups={**old.setups, setup.rules.game: setup})
        )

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
        return self.saved_games.start(Series(self.named(setup)))

    def practice(self, hand: HandReplay, step: int, setup: Setup, seat: int) -> Session:
        """A finished hand to play again, alone, from that step and seat. Nothing of it is kept."""
        level = default_level(setup.rules.game)
        players = [level if each.is_human else each.player for each in setup.seats]
        players[seat] = HUMAN
        alone = self.named(Setup(setup.rules, tuple(map(Seat, setup.names, players))))
        return Session(hand.from_step(step, alone), self.executor, keep=None)

    @property
    def progress(self) -> LessonProgress:
        return self._progress.value

    def note_lesson(self, name: str) -> None:
        self._progress.change(lambda old: replace(old, done=old.done | {name}))

    def note_offer(self, game: str) -> None:
        self._progress.change(lambda old: replace(old, offered=old.offered | {game}))
