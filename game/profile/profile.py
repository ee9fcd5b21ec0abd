"""One data folder as one object, which joins each feature's service to what it needs."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path

from game.ai.levels import warm_up
from game.club import queries as club_queries
from game.club.challenges import Challenges
from game.club.conditions import conditions_of
from game.club.daily import Daily
from game.coach.advice import Advice
from game.engine.rules import Rules
from game.engine.setup import Setup
from game.judging import intake
from game.judging.judging import Judging
from game.lessons.course import Courses
from game.night import queries as night_queries
from game.night.tonight import Tonight
from game.people.people import People
from game.phones.looks import Looks
from game.phones.memory import PhoneMemory
from game.phones.phones import Phones
from game.play.practice import Practice, alone_in_seat
from game.play.replay import HandReplay
from game.play.series import Series
from game.play.session import Session
from game.play.work_queue import WorkQueue
from game.profile.earlier_files import bring_in_earlier_files
from game.profile.tables import Tables
from game.puzzles.exercises import Exercises
from game.saves.indexer import Indexer
from game.saves.open_game import OpenGame
from game.saves.save_folder import SaveFolder
from game.saves.saved_games import SavedGames
from game.storage.archive import finish_restore, restore_archive
from game.storage.backed_up_file import BackedUpFile
from game.storage.disk_thread import DiskThread
from game.storage.error_log import LOG_FILE
from game.storage.formats.preferences import Preferences
from game.storage.formats.settings import Settings, read_settings, write_settings
from game.storage.notices import Notices
from game.storage.store import Store
from game.storage.stored_value import FileValue
from game.text.catalog import LANGUAGES, system_language
from game.text.translator import Translator

_RECORDERS = (club_queries.record_game, night_queries.record_game, intake.record_game)

_PLAYS_TO_LEARN = 3


class Profile:
    """Everything that the program remembers between runs, and the way to start games from it.

    The `executor` plays the computer's seats, and also coaches unless another is given for that.
    A window has its files read, written and indexed `in_background`, and must poll `disk`.
    Otherwise all that is done at once.
    """

    def __init__(
        self,
        folder: Path,
        executor: Executor,
        seed: int | None = None,
        *,
        coach_executor: Executor | None = None,
        judges_unasked: bool = False,
        desktop_languages: Sequence[str] = (),
        in_background: bool = False,
    ) -> None:
        self.folder, self._executor = folder, executor
        self.real_folder = folder  # the Microsoft Store's Python moves it without saying so
        self.last_folder: Path | None = None  # of the file dialogs, for this run only
        self.clock: Callable[[], datetime] = datetime.now
        self._system_language = system_language(desktop_languages)
        self._session: Session | None = None  # of the game that was opened last

        self.notices = Notices(lambda: self.words, folder / LOG_FILE)
        self.disk = DiskThread(self.notices.report_failure, in_background=in_background)
        self.store = store = Store(folder, self.disk, self.notices)
        self.work = WorkQueue(coach_executor or executor)
        file = BackedUpFile(store, folder / "settings.json")
        self._settings = FileValue(file, Settings(), read_settings, write_settings)

        self.people = people = People(store, lambda: self.words, self._relabel_open_game)
        self._saves = SaveFolder(store, _RECORDERS)
        self.saved_games = SavedGames(self._saves, people, executor, conditions_of, seed)
        self.indexer = Indexer(self._saves, in_background=in_background)
        self.courses = Courses(store, people)
        self.tables = Tables(self._settings, people, self.courses)

        self.tonight = Tonight(store, people, self.saved_games, self._rules_for, self.now)
        self.judging = Judging(self._saves, people, self.work, unasked=judges_unasked)
        self.challenges = Challenges(store, people, self.saved_games, self.judging.hands)
        self.exercises = Exercises(store, people, self.judging.hands, self.now)
        self.daily = Daily(store, people, self.saved_games, self.judging.hands, self.work, self.now)
        self._phone_memory = PhoneMemory(store)
        self.phones = Phones(self._phone_memory, people, self.tonight, self._looks_of)

        self.disk.run(self._load)
        self.disk.finish()

    def now(self) -> datetime:
        return self.clock()

    def restore(self, backup: Path) -> Path:
        """Make the data folder a backup's, and return where its contents were set aside.

        It is for the disk's thread, and raises `FileError` if the file is no backup.
        """
        self.indexer.stop()
        try:
            return restore_archive(self.store, backup)
        finally:
            self._load()

    def close(self) -> None:
        self.phones.close()
        self.disk.close()
        self.indexer.stop()
        self.store.close()

    def _load(self) -> None:
        finish_restore(self.folder)
        self.real_folder = self.folder.resolve()
        self._settings.load(afresh=True)
        self._phone_memory.load()
        bring_in_earlier_files(self.store)
        self.store.refresh()
        self.indexer.start()

    # Settings

    @property
    def language(self) -> str:
        chosen = self._settings.value.language
        return chosen if chosen in LANGUAGES else self._system_language

    def set_language(self, language: str) -> None:
        self._settings.change(lambda old: replace(old, language=language))

    @property
    def words(self) -> Translator:
        return Translator(self.language)

    @property
    def preferences(self) -> Preferences:
        return self._settings.value.preferences

    def preferences_for(self, setup: Setup, seat: int | None) -> Preferences:
        """Return the settings, with the tile style and text size of any person in that seat."""
        if seat is None or not setup.seats[seat].is_human:
            return self.preferences
        return self.people.roster.at(setup.seats[seat]).preferences(self.preferences)

    def change_preferences(self, how: Callable[[Preferences], Preferences]) -> None:
        self._settings.change(lambda old: replace(old, preferences=how(old.preferences)))

    def prefer(self, name: str, value: str) -> None:
        """Change a preference whose name is known only at run time."""
        self.change_preferences(lambda old: old.with_choice(name, value))

    def is_practised(self, person: str, game: str) -> bool:
        """Return whether someone has laid enough tiles in a game not to be told how."""
        return self._settings.value.first_plays.get(f"{person} {game}", 0) >= _PLAYS_TO_LEARN

    def count_a_play(self, person: str, game: str) -> None:
        if not self.is_practised(person, game):
            key, plays = f"{person} {game}", self._settings.value.first_plays
            counted = {**plays, key: plays.get(key, 0) + 1}
            self._settings.change(lambda old: replace(old, first_plays=counted))

    def _rules_for(self, game: str) -> Rules:
        return self.tables.setup_for(game).rules

    def _looks_of(self, person: str) -> Looks:
        return Looks(self.language, self.people.roster.person(person).preferences(self.preferences))

    # Games

    def warm_up_computer(self) -> None:
        """Start the computer's worker and load its networks, ahead of its first move."""
        self._executor.submit(warm_up)

    def start(self, setup: Setup) -> OpenGame:
        """Deal a game that follows no other."""
        return self.saved_games.start(Series(self.people.named(self.people.seat(setup))))

    def start_tonight(self, setup: Setup) -> OpenGame:
        """Deal the next game of the night with friends."""
        return self.saved_games.start(self.tonight.begin_game(setup))

    def rematch(self, series: Series, setup: Setup) -> OpenGame:
        if self.tonight.includes(series):
            return self.start_tonight(self.tonight.table)  # people may have come or gone
        return self.saved_games.start(series.for_rematch(self.people.named(setup)))

    def practice(
        self, hand: HandReplay, step: int, setup: Setup, seat: int, advice: Advice | None = None
    ) -> Practice:
        """Set a finished hand up to be played again from that step and seat."""
        table = self.people.named(alone_in_seat(setup, seat))
        return Practice(hand, step, table, self._executor, advice)

    def attend(self, game: OpenGame, *, rematch: bool = False, with_phones: bool = False) -> None:
        """Have the judge, the phones and the roster follow the game that is now on the screen.

        The phones that it had rejoin if it is continued, or was asked for `with_phones`.
        """
        game.lend_session(partial(self._attend, game, rematch, game.continued or with_phones))

    def _attend(self, game: OpenGame, rematch: bool, rejoin: bool, session: Session) -> None:
        if session is self._session:
            return
        self._session, phones = session, self.phones
        self.judging.follow(session)
        self.tonight.follow(session)
        phones.open_game(session, rematch=rematch, rejoin=rejoin)
        phones.listen(lambda _: game.hot_seat.set_phones(phones.seats))
        game.hot_seat.set_phones(phones.seats)

    def leave_game(self) -> None:
        """Stop following the game that was on the screen. Its phones are remembered."""
        self._session = None
        self.tonight.follow(None)
        self.phones.close_game()

    def _relabel_open_game(self) -> None:
        if self._session:
            self._session.relabel(self.saved_games.as_now)
