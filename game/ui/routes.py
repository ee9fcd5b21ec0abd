"""Every way into and out of a game, a review, a practice hand and a lesson.

The scenes with a table are imported where they are opened, so that the menu doesn't wait for them.
`warm_up` loads them behind it.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.setup import Setup
from game.judging.review.review_cursor import ReviewCursor
from game.lessons.lesson_runner import LessonRunner
from game.lessons.lessons import Lesson, lessons_of
from game.people.roster import Person
from game.play.practice import with_person_moved_to
from game.play.replay import HandReplay, Replay
from game.play.series import Series
from game.saves.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry
from game.storage.error_log import LOG_FILE
from game.ui.app import App
from game.ui.inputs import Command, FileDrop, Input
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.scenes.home.home import HomeScene
from game.ui.scenes.home.openers import open_help
from game.ui.screen import Screen


class Routes:
    """The `Navigator`, which alone knows the scenes of every feature."""

    def __init__(self, app: App) -> None:
        self._app, self._profile, self._disk = app, app.profile, app.profile.disk
        self._game: OpenGame | None = None

    def start(self) -> None:
        self._app.push(HomeScene(self._app))

    # Opening a game

    def open_game(self, game: OpenGame | None, *, rematch: bool = False) -> None:
        """Close everything over the main menu, and go to this game's table, if there is one."""

        def go(opened: OpenGame) -> None:
            from game.ui.scenes.club.tables import scene_for

            self._game = opened
            self._profile.attend(opened, rematch=rematch)
            self._app.home(scene_for(self._app, opened))

        if game:
            self._disk.ask(lambda: game, go)  # behind its first deal's write, if it is new

    def start_game(self, setup: Setup) -> None:
        """Deal, or first offer a guided hand to someone who is new to the game."""
        words, game = self._profile.words, setup.rules.game
        self._profile.tables.choose_game(game)
        if self._profile.tables.should_offer_guided_hand(setup):
            skip = (words("offer.skip"), partial(self._answer_offer, setup, guided=False))
            take = (words("offer.take"), partial(self._answer_offer, setup, guided=True))
            title = words(f"offer.{game}")
            self._app.push(NoticeScene(self._app, words("offer.note"), skip, take, title=title))
        else:
            self.open_game(self._profile.start(setup))

    def _answer_offer(self, setup: Setup, *, guided: bool) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._profile.tables.note_offer(setup.rules.game)
        if guided:
            runner = self._start_lesson(lessons_of(setup.rules.game)[0])
            self._app.push(LessonScene(self._app, runner, game_to_deal=setup))
        else:
            self.open_game(self._profile.start(setup))

    def rematch(self, series: Series, setup: Setup) -> None:
        self.open_game(self._profile.rematch(series, setup), rematch=True)

    def start_tonight(self) -> None:
        self.open_game(self._profile.start_tonight(self._profile.tonight.table))

    def end_night(self) -> None:
        self._profile.phones.end_night(self._profile.tonight.night.night_id)
        self._profile.tonight.end()
        self.main_menu()

    def resume(self, entry: SavedGameEntry) -> None:
        self._disk.ask(entry.resume, self.open_game)

    def open_file(self, path: Path) -> None:
        def then(game: OpenGame | None) -> None:
            self.open_game(game)
            if not self._disk.awaited:
                self.show_notice()

        self._disk.ask(partial(self._profile.saved_games.open_file, path), then)

    # Pausing and leaving it

    @property
    def is_at_the_table(self) -> bool:
        """Whether the open game is on top, where the computer goes on playing."""
        return self._game is not None and len(self._app.scenes) == 2  # over the main menu

    def pause(self) -> None:
        from game.ui.scenes.game.pause import PauseScene

        assert self._game is not None, "no game is open"
        self._app.push(PauseScene(self._app, self._game))

    def main_menu(self, *pages: Screen) -> None:
        """Leave the game for the main menu, with any `pages` open over it."""
        self._leave_game()
        self._app.home(*pages)

    def _leave_game(self) -> None:
        self._game = None
        self._profile.leave_game()

    # The ways out

    def quit(self) -> None:
        self._once_all_is_saved(self._app.quit)

    def restore(self, backup: Path) -> None:
        """Replace all that is in the data folder with a backup, and start again from the menu."""

        def tell(set_aside: Path) -> None:
            notice = self._profile.words("data.restored", folder=set_aside)
            self.main_menu(NoticeScene(self._app, notice))
            self._app.size_as_preferred()

        restore = partial(self._profile.restore, backup)
        self._once_all_is_saved(partial(self._disk.ask, restore, tell))

    def _once_all_is_saved(self, go: Callable[[], None]) -> None:
        """Go on, or first ask if that would lose anything. Every way out comes through here."""
        from game.ui.scenes.settings.backups import ask_before_losing

        def go_or_ask(_: None) -> None:
            if trouble := self._profile.store.trouble:
                ask_before_losing(self._app, trouble, go)
            else:
                go()

        self._disk.ask(self._profile.store.retry, go_or_ask)

    # Reviews and practice

    def replay(self) -> Replay:
        assert self._game is not None, "no game is open"
        return self._game.replay()

    def review_game(self) -> None:
        self.review(self.replay())

    def review_saved(self, entry: SavedGameEntry) -> None:
        assert entry.replay is not None, "there is nothing to review"
        self._disk.ask(entry.replay, self._review_saved)

    def _review_saved(self, replay: Replay | None) -> None:
        if replay and replay.is_over and replay.setup.humans:
            self._review_whole(replay)
        else:
            self.review(replay)

    def review_whole_game(self) -> None:
        self._review_whole(self.replay())

    def _review_whole(self, replay: Replay) -> None:
        from game.ui.scenes.judging.game_review import GameReviewScene

        self._app.push(GameReviewScene(self._app, replay))

    def try_again(self, cursor: ReviewCursor) -> None:
        """Practise from the choice that the review is at."""
        from game.ui.scenes.game.practice import PracticeScene

        advice = cursor.judged.advice if cursor.judged else None
        practice = self._profile.practice(
            cursor.hand, cursor.step, cursor.setup, cursor.seat, advice
        )
        self._app.push(PracticeScene(self._app, practice))

    def play_deal_again(self, hand: HandReplay, setup: Setup, seat: int) -> None:
        from game.ui.scenes.game.practice import PracticeScene

        practice = self._profile.practice(hand, 0, with_person_moved_to(setup, seat), seat)
        self._app.push(PracticeScene(self._app, practice))

    def review(self, replay: Replay | None) -> None:
        if replay:
            self.review_from(replay, min(replay.setup.humans, default=0), len(replay.hands), None)

    def review_from(self, replay: Replay, seat: int, hand: int, step: int | None) -> None:
        """Review a hand from that step or, with None, from its costliest choice."""
        from game.ui.scenes.judging.review import ReviewScene

        cursor = ReviewCursor(replay, self._profile.judging.judge)
        cursor.seat, cursor.hand, cursor.step = seat, replay.hands[hand - 1], step
        self._app.push(ReviewScene(self._app, cursor))

    # Lessons

    def take_lesson(self, lesson: Lesson) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._app.push(LessonScene(self._app, self._start_lesson(lesson)))

    def take_next_lesson(self, lesson: Lesson) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._app.replace(LessonScene(self._app, self._start_lesson(lesson)))

    def leave_lesson(self, game_to_deal: Setup | None) -> None:
        if game_to_deal:
            self.open_game(self._profile.start(game_to_deal))
        else:
            self._app.pop()

    def _start_lesson(self, lesson: Lesson) -> LessonRunner:
        return self._profile.courses.start(lesson, self._profile.tables.solo_player)

    # Puzzles and drills

    def solve_puzzles(self, person: Person, game: str, theme: str | None = None) -> None:
        from game.ui.scenes.puzzles.puzzle import open_puzzles

        next_puzzle = partial(self._profile.exercises.next_puzzle, person, game, theme)
        open_puzzles(self._app, person, next_puzzle)

    # On any screen

    def show_notice(self) -> None:
        """Show the next thing that the player should know about their files, if there is one."""
        if waiting := self._profile.notices.waiting:
            app, (text, offer) = self._app, waiting.pop(0)
            if offer:
                decline = (
                    self._profile.words("notice.no_copy"),
                    partial(self._disk.ask, offer.decline),
                )
                accept = (
                    self._profile.words("notice.use_copy"),
                    partial(self._disk.ask, offer.accept),
                )
                # A stray Escape mustn't cost a game.
                app.push(NoticeScene(app, text, decline, accept, insists=True))
            else:
                app.push(NoticeScene(app, text))

    def tell_of_no_voice(self) -> None:
        self._app.push(NoticeScene(self._app, self._profile.words("reading.no_voice")))

    def show_crash(self) -> None:
        app = self._app
        app.home(
            NoticeScene(
                app, self._profile.words("notice.crashed", file=self._profile.folder / LOG_FILE)
            )
        )
        self._leave_game()

    def handle(self, action: Input) -> bool:
        """Respond to the input that works on every screen, and return whether this was some."""
        app = self._app
        if isinstance(action, FileDrop):
            self.open_file(action.path)
        elif action is Command.FULL_SCREEN:
            app.toggle_full_screen()
        elif action is Command.SPEECH:
            app.toggle_speech()
        elif action is Command.TEXT_SIZE:
            app.next_text_size()
        elif action is Command.SAY_AGAIN:
            app.speech.forget()
        elif action in (Command.HELP, Command.KEYS):
            open_help(app, keys=action is Command.KEYS)
        else:
            return False
        return True
