"""Every way into and out of a game, a review, a practice hand and a lesson.

The scenes with a table are imported where they are opened, so that the menu doesn't wait for them.
`warm_up` loads them behind it.
"""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.engine.setup import Setup
from game.judging.review.review_cursor import ReviewCursor
from game.lessons.lessons import Lesson, lessons_of
from game.play.practice import with_person_moved_to
from game.play.replay import HandReplay, Replay
from game.play.series import Series
from game.saves.open_game import OpenGame
from game.saves.saved_games import SavedGameEntry
from game.storage.error_log import LOG_FILE
from game.storage.notices import Offer
from game.ui.app import App
from game.ui.inputs import Command, FileDrop, Input
from game.ui.scene import Scene
from game.ui.scenes.common.dialogs import NoticeScene, RestoreScene
from game.ui.scenes.home.main_menu import MainMenuScene
from game.ui.scenes.home.openers import open_help


class Navigator:
    """Opens and closes the scenes that have a table. A scene asks it, and so needn't know them."""

    def __init__(self, app: App) -> None:
        self._app, self._profile, self._disk = app, app.profile, app.profile.disk
        self._game: OpenGame | None = None

    def start(self) -> None:
        self._app.push(MainMenuScene(self._app))

    # Opening a game

    def open_game(self, game: OpenGame, *, rematch: bool = False) -> None:
        """Close everything over the main menu, and go to this game's table."""
        from game.ui.scenes.club.tables import scene_for

        def go() -> None:
            self._game = game
            self._profile.tonight.follow(game.hot_seat)
            game.be_judged_by(self._profile.judging)
            game.connect(phones := self._profile.phones, rematch=rematch)
            scene = scene_for(game.hot_seat.club)
            self._app.home(scene(self._app, game.hot_seat, game.first_events, phones))

        # Behind its first deal's write, if it is new.
        self._disk.ask(lambda: None, lambda _: self._leave_game(go))

    def start_game(self, setup: Setup) -> None:
        """Deal, or first offer a guided hand to someone who is new to the game."""
        from game.ui.scenes.lessons.guided_hand_offer import GuidedHandOfferScene

        if self._profile.should_offer_guided_hand(setup):
            self._app.push(GuidedHandOfferScene(self._app, setup))
        else:
            self.open_game(self._profile.start(setup))

    def answer_offer(self, setup: Setup, *, guided: bool) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._profile.note_offer(setup.rules.game)
        if guided:
            runner = self._profile.start_lesson(lessons_of(setup.rules.game)[0])
            self._app.replace(LessonScene(self._app, runner, game_to_deal=setup))
        else:
            self.open_game(self._profile.start(setup))

    def rematch(self, series: Series, setup: Setup) -> None:
        self._leave_game(lambda: self.open_game(self._profile.rematch(series, setup), rematch=True))

    def start_tonight(self) -> None:
        profile = self._profile
        self._leave_game(lambda: self.open_game(profile.start_tonight(profile.tonight.table)))

    def end_night(self) -> None:
        def go() -> None:
            self._profile.phones.end_night(self._profile.tonight.night.night_id)
            self._profile.tonight.end()
            self._app.home()

        self._leave_game(go)

    def resume(self, entry: SavedGameEntry) -> None:
        self._disk.ask(entry.resume, self._open_if_read)

    def open_file(self, path: Path) -> None:
        def then(game: OpenGame | None) -> None:
            self._open_if_read(game)
            if not self._disk.awaited:
                self.show_notice()

        self._disk.ask(partial(self._profile.saved_games.open_file, path), then)

    def _open_if_read(self, game: OpenGame | None) -> None:
        if game:
            self.open_game(game)

    # Pausing and leaving it

    @property
    def is_at_the_table(self) -> bool:
        """Whether the open game is on top, where the computer goes on playing."""
        return self._game is not None and len(self._app.scenes) == 2  # over the main menu

    def pause(self) -> None:
        from game.ui.scenes.game.pause import PauseScene

        assert self._game is not None, "no game is open"
        self._app.push(PauseScene(self._app, self._game))

    def main_menu(self, *pages: Scene) -> None:
        """Leave the game for the main menu, with any `pages` open over it."""

        def go() -> None:
            self._profile.phones.close_game()
            self._app.home(*pages)

        self._leave_game(go)

    def quit(self) -> None:
        self._leave_game(self._app.quit)

    def _leave_game(self, go: Callable[[], None]) -> None:
        """Every way out of a game comes through here, and asks first if it would be lost."""
        app, game = self._app, self._game

        def leave() -> None:
            self._game = None
            go()

        def leave_or_ask(_: None) -> None:
            from game.ui.scenes.game.unsaved_game import UnsavedGameScene

            if game is None or game.is_on_disk:
                leave()
                return
            while any(isinstance(scene, UnsavedGameScene) for scene in app.scenes):
                app.pop()  # the window's close button can be pressed again
            app.push(UnsavedGameScene(app, game, leave))

        if game:
            self._disk.ask(game.autosave.retry, leave_or_ask)
        else:
            leave()

    # Reviews and practice

    def review_game(self) -> None:
        assert self._game is not None, "no game is open"
        self.review(self._game.replay())

    def review_saved(self, entry: SavedGameEntry) -> None:
        assert entry.replay is not None, "there is nothing to review"
        self._disk.ask(entry.replay, self._review_saved)

    def _review_saved(self, replay: Replay | None) -> None:
        if replay and replay.is_over and replay.setup.humans:
            self._review_whole(replay)
        else:
            self.review(replay)

    def review_whole_game(self) -> None:
        assert self._game is not None, "no game is open"
        self._review_whole(self._game.replay())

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
            self.review_from(replay, min(replay.setup.humans, default=0), len(replay.hands), 0)

    def review_from(self, replay: Replay, seat: int, hand: int, step: int) -> None:
        from game.ui.scenes.club.tables import review_scene_for

        cursor = ReviewCursor(replay, self._profile.judging.judge)
        cursor.seat, cursor.hand, cursor.step = seat, replay.hands[hand - 1], step
        self._app.push(review_scene_for(replay.club)(self._app, cursor))

    def show_progress(self) -> None:
        from game.ui.scenes.judging.progress import ProgressScene

        app, name = self._app, self._profile.club.usual_player
        latest_game = partial(self._profile.judging.hands.latest_game, name)
        self._disk.ask(latest_game, lambda game: app.push(ProgressScene(app, name, game)))

    # The club

    def visit_club(self) -> None:
        from game.ui.scenes.club.club import ClubScene

        self._app.push(ClubScene(self._app, self._profile.club.usual_player))

    # Lessons

    def list_lessons(self) -> None:
        from game.ui.scenes.lessons.lesson_list import LessonListScene

        self._app.push(LessonListScene(self._app))

    def take_lesson(self, lesson: Lesson) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._app.push(LessonScene(self._app, self._profile.start_lesson(lesson)))

    def take_next_lesson(self, lesson: Lesson) -> None:
        from game.ui.scenes.lessons.lesson import LessonScene

        self._app.replace(LessonScene(self._app, self._profile.start_lesson(lesson)))

    def leave_lesson(self, game_to_deal: Setup | None) -> None:
        if game_to_deal:
            self.open_game(self._profile.start(game_to_deal))
        else:
            self._app.pop()

    # Puzzles and drills

    def list_exercises(self) -> None:
        from game.ui.scenes.puzzles.exercise_list import ExerciseListScene

        self._app.push(ExerciseListScene(self._app, self._profile.club.usual_player))

    def solve_puzzles(self, name: str, game: str, theme: str | None = None) -> None:
        from game.ui.scenes.puzzles.puzzle import open_puzzles

        next_puzzle = partial(self._profile.exercises.next_puzzle, name, game, theme)
        open_puzzles(self._app, name, next_puzzle)

    # On any screen

    def show_notice(self) -> None:
        """Show the next thing that the player should know about their files, if there is one."""
        if waiting := self._profile.notices.waiting:
            app, (text, offer) = self._app, waiting.pop(0)
            if offer:
                answers = Offer(*(partial(self._disk.ask, answer) for answer in offer))
                app.push(RestoreScene(app, text, answers))
            else:
                app.push(NoticeScene(app, text))

    def show_crash(self) -> None:
        app = self._app
        app.home(
            NoticeScene(
                app, self._profile.words("notice.crashed", file=self._profile.folder / LOG_FILE)
            )
        )
        self._leave_game(self._profile.phones.close_game)

    def handle(self, action: Input) -> bool:
        """The input that works on every screen. True if this was some."""
        app = self._app
        if isinstance(action, FileDrop):
            self.open_file(action.path)
        elif action is Command.FULL_SCREEN:
            app.toggle_full_screen()
        elif action in (Command.HELP, Command.KEYS):
            open_help(app, keys=action is Command.KEYS)
        else:
            return False
        return True
