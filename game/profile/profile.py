"""The player's data folder as one object: settings, lesson progress, saves and statistics."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.ai.levels import default_level, first_companions, warm_up
from game.ai.regulars.listing import name_of
from game.coach.advice import Advice
from game.engine.rules import Rules
from game.engine.setup import HUMAN, Regular, Seat, Setup
from game.engine.variants import GAMES
from game.lessons.lesson_runner import LessonRunner
from game.lessons.lessons import Lesson, lessons_of
from game.night.night import table_with_name_changed, with_person
from game.night.tonight import Tonight
from game.people.people import People
from game.phones.memory import PhoneMemory
from game.phones.phones import Phones
from game.phones.seat_view import Looks
from game.play.practice import Practice, alone_in_seat
from game.play.replay import HandReplay
from game.play.series import Series
from game.profile.indexing.indexed_saves import IndexedSaves
from game.profile.open_game import OpenGame
from game.profile.statistics import Statistics
from game.resources import EXAMPLES
from game.saves.indexer import Indexer
from game.saves.saved_games import SavedGames
from game.saves.summary import SaveFolder
from game.storage.backed_up_file import BackedUpFile
from game.storage.database.database import FILE_NAME, Database
from game.storage.disk_thread import DiskThread
from game.storage.formats.lesson_progress import LessonProgress, read_progress, write_progress
from game.storage.formats.night import Night, read_night, write_night
from game.storage.formats.preferences import Preferences
from game.storage.formats.settings import Settings, read_settings, write_settings
from game.storage.notices import Notices
from game.storage.stored_value import StoredValue
from game.text.catalog import LANGUAGES, system_language
from game.text.names import numbered
from game.text.translator import SPARE_NAMES, UNNAMED, Translator

if TYPE_CHECKING:
    from game.judging.judging import Judging
    from game.profile.club.club import Club
    from game.puzzles.exercises import Exercises


class Profile:
    """Everything that the program remembers between runs, and the way to start games from it."""

    def __init__(
        self,
        folder: Path,
        executor: Executor,
        seed: int | None = None,
        *,
        coach_executor: Executor | None = None,
        judge_executor: Executor | None = None,
        desktop_languages: Sequence[str] = (),
        in_background: bool = False,
    ) -> None:
        """The `executor` plays the computer's seats, and also coaches unless another is given.
        Choices are judged during play only with a `judge_executor`.

        A window has its files read, written and indexed `in_background`, and must poll `disk`.
        Otherwise all that is done at once.
        """
        self.folder, self._executor = folder, executor
        self.last_folder: Path | None = None  # of the file dialogs, for this run only
        self.coach_executor = coach_executor or executor
        self._judge_executor = judge_executor
        self._system_language = system_language(desktop_languages)
        self.notices = notices = Notices(lambda: self.words)
        self.disk = disk = DiskThread(in_background=in_background)
        spares = folder / "spare"
        self._database = database = Database(
            folder / FILE_NAME,
            spares / FILE_NAME,
            on_set_aside=lambda kept_as: notices.add("notice.database", file=kept_as),
            on_left=notices.note_left,
        )
        self._saves = saves = IndexedSaves(
            SaveFolder(folder / "saves", spares / "saves"),
            SaveFolder(EXAMPLES, spares),
            database,
            notices,
        )
        old_records = SaveFolder(folder / "statistics", spares / "statistics")
        self.indexer = Indexer(saves, old_records, database, notices, in_background=in_background)
        self.statistics = Statistics(database, notices)
        self.saved_games = SavedGames(saves, self.statistics, notices, disk, executor, seed)
        settings = BackedUpFile(folder / "settings.json", spares)
        lessons = BackedUpFile(folder / "lessons.json", spares)
        self._settings = StoredValue(
            settings, Settings(), read_settings, write_settings, notices, disk
        )
        self._progress = StoredValue(
            lessons, LessonProgress(), read_progress, write_progress, notices, disk
        )

        self.phones = Phones(PhoneMemory(folder, disk.run), self._looks_of)
        night_file = BackedUpFile(folder / "night.json", spares)
        night = StoredValue(night_file, Night(), read_night, write_night, notices, disk)
        self.tonight = Tonight(night, rules_for=lambda game: self.setup_for(game).rules)
        self.people = People(
            database, disk, notices, back_up=self.indexer.refresh, on_rename=self._follow_rename
        )

        night.load()
        self._settings.load()
        self._progress.load()
        self.indexer.refresh()
        self.people.refresh()

    def close(self) -> None:
        self.phones.close()
        self.disk.close()
        self.indexer.close()
        self.statistics.catch_up()
        self._database.close()

    # Settings

    @property
    def language(self) -> str:
        chosen = self._settings.value.language
        return chosen if chosen in LANGUAGES else self._system_language

    @property
    def words(self) -> Translator:
        return Translator(self.language)

    @property
    def preferences(self) -> Preferences:
        return self._settings.value.preferences

    def preferences_for(self, setup: Setup, seat: int | None) -> Preferences:
        """The settings, with the tile style and text size of the person in that seat, if any."""
        if seat is None or not setup.seats[seat].is_human:
            return self.preferences
        return self.people.roster.member(setup.names[seat]).preferences(self.preferences)

    def change_preferences(self, how: Callable[[Preferences], Preferences]) -> None:
        self._settings.change(lambda old: replace(old, preferences=how(old.preferences)))

    def prefer(self, name: str, value: str) -> None:
        """For a name that is known only at run time."""
        self.change_preferences(lambda old: old.with_choice(name, value))

    def _looks_of(self, person: str) -> Looks:
        return Looks(self.language, self.people.roster.member(person).preferences(self.preferences))

    def set_language(self, language: str) -> None:
        self._settings.change(lambda old: replace(old, language=language))

    def setup_for(self, game: str) -> Setup:
        """The table as it was last set up. A name left empty gets a default at the deal."""
        setups = self._settings.value.setups
        # Someone who gave their name for the other game is the same person in the statistics.
        names = (each.names[each.you] for each in setups.values() if each.you is not None)
        usual = _solo_setup if game in self.progress.offered else _first_setup
        return setups.get(game) or usual(GAMES[game](), next(names, ""))

    def solo_setup_for(self, game: str) -> Setup:
        """That table for one. The computer takes the seats of any people after the first."""
        setup = self.setup_for(game)
        for seat in setup.humans[1:]:
            setup = setup.with_seat(seat, Seat("", default_level(game)))
        return setup

    def set_solo_player(self, name: str) -> None:
        """Whoever plays one game alone is taken to play the others."""
        for setup in map(self.solo_setup_for, GAMES):
            if setup.you is not None:
                self.remember(with_person(setup, setup.you, name))

    def remember(self, setup: Setup) -> None:
        self._settings.change(
            lambda old: replace(old, setups={**old.setups, setup.rules.game: setup})
        )

    def named(self, setup: Setup, taken: Sequence[str] = ()) -> Setup:
        """The table with a different name for everyone. Only a lone person is called "You".

        A seat without a name gets none of those that are `taken`, or else one with a number.
        """
        given = ["" if name in UNNAMED else name.strip() for name in setup.names]
        if setup.you is not None:
            given[setup.you] = setup.names[setup.you].strip() or self.words("seat.you")
        for seat, sitting in enumerate(setup.seats):
            in_use = {name.casefold() for name in (*given, *taken)}
            spare = [SPARE_NAMES[seat], *SPARE_NAMES]
            if isinstance(sitting.player, Regular):
                spare = [name_of(sitting.player)]
            free = (name for name in spare if name.casefold() not in in_use)
            given[seat] = given[seat] or next(free, f"{spare[0]} 2")
        players = (seat.player for seat in setup.seats)
        return Setup(setup.rules, tuple(map(Seat, numbered(given), players)))

    def named_tonight(self, setup: Setup) -> Setup:
        """The computer takes the name of nobody who is here, or has been."""
        night = self.tonight.night
        return self.named(setup, taken=(*night.people, *night.sat_down))

    def _follow_rename(self, old: str, new: str) -> None:
        self.tonight.rename(old, new)
        for setup in self._settings.value.setups.values():
            self.remember(table_with_name_changed(setup, old, new))
        if not old:
            self.set_solo_player(new)

    # Games

    def warm_up_computer(self) -> None:
        """Start the computer's worker and load its networks, ahead of its first move."""
        self._executor.submit(warm_up)

    def start(self, setup: Setup) -> OpenGame:
        """Deal a game that follows no other."""
        return self.saved_games.start(Series(self.named(setup)))

    def start_tonight(self, setup: Setup) -> OpenGame:
        """Deal the next game of the night with friends."""
        return self.saved_games.start(self.tonight.begin_game(self.named_tonight(setup)))

    def rematch(self, series: Series, setup: Setup) -> OpenGame:
        if self.tonight.includes(series):
            return self.start_tonight(setup)
        return self.saved_games.start(series.for_rematch(setup))

    def practice(
        self, hand: HandReplay, step: int, setup: Setup, seat: int, advice: Advice | None = None
    ) -> Practice:
        """A finished hand to play again from that step and seat."""
        return Practice(hand, step, self.named(alone_in_seat(setup, seat)), self._executor, advice)

    @cached_property
    def club(self) -> "Club":
        from game.profile.club.club import Club  # the menu needn't wait for it

        return Club(self, self._database)

    @cached_property
    def judging(self) -> "Judging":
        from game.judging.judging import Judging  # nor for this

        own, saves = self._judge_executor, self._saves.folder
        executor = own or self.coach_executor
        return Judging(self._database, saves, self.disk, executor, unasked=own is not None)

    @cached_property
    def exercises(self) -> "Exercises":
        from game.puzzles.exercises import Exercises

        return Exercises(self, self._database)

    # Lessons

    @property
    def progress(self) -> LessonProgress:
        return self._progress.value

    def start_lesson(self, lesson: Lesson) -> LessonRunner:
        """The lesson is noted as done when its last step is reached."""
        return LessonRunner(lesson, on_finish=partial(self.note_lesson, lesson.name))

    def lesson_setup(self, lesson: Lesson) -> Setup:
        """The learner, with the computer's usual names in the other seats."""
        return self.named(_solo_setup(lesson.rules, name=""))

    def note_lesson(self, name: str) -> None:
        if name not in self.progress.done:
            self._progress.change(lambda old: replace(old, done=old.done | {name}))

    def should_offer_guided_hand(self, setup: Setup) -> bool:
        game = setup.rules.game
        is_new = game not in self.progress.offered
        return setup.you is not None and is_new and bool(lessons_of(game))

    def note_offer(self, game: str) -> None:
        self.remember(self.setup_for(game))  # a newcomer keeps their first table
        self._progress.change(lambda old: replace(old, offered=old.offered | {game}))


def _first_setup(rules: Rules, name: str) -> Setup:
    computers = (Seat("", player) for player in first_companions(rules))
    return Setup(rules, (Seat(name, HUMAN), *computers))


def _solo_setup(rules: Rules, name: str) -> Setup:
    computers = [Seat("", default_level(rules.game))] * (rules.seats - 1)
    return Setup(rules, (Seat(name, HUMAN), *computers))
