"""Every way into and out of a game, a review, a practice hand and a lesson."""

from functools import partial
from pathlib import Path

from game.engine.setup import Setup
from game.learn.lessons import Lesson, lessons_of
from game.profile.saved_games import SavedGameEntry
from game.storage.error_log import LOG_FILE
from game.ui.app import App
from game.ui.inputs import Command, FileDrop, Input
from game.ui.scenes.dialogs import NoticeScene, RestoreScene
from game.ui.scenes.game.game import open_game, review
from game.ui.scenes.learn.guided_hand_offer import GuidedHandOfferScene
from game.ui.scenes.learn.lesson import LessonScene
from game.ui.scenes.learn.lesson_list import LessonListScene
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.main_menu import MainMenuScene


class Navigator:
    def __init__(self, app: App) -> None:
        self._app, self._profile = app, app.profile

    def start(self) -> None:
        self._app.push(MainMenuScene(self._app))

    def start_game(self, setup: Setup) -> None:
        if setup.humans and setup.rules.game not in self._profile.progress.offered:
            self._app.push(GuidedHandOfferScene(self._app, setup))
        else:
            self._deal(setup)

    def _deal(self, setup: Setup) -> None:
        open_game(self._app, self._profile.start(setup))

    def answer_offer(self, setup: Setup, *, guided: bool) -> None:
        self._profile.note_offer(setup.rules.game)
        deal = partial(self._deal, setup)
        if guided:
            self._app.replace(
                LessonScene(self._app, lessons_of(setup.rules.game)[0], "lesson.deal", deal, deal)
            )
        else:
            deal()

    def take_lesson(self, lesson: Lesson) -> None:
        app, lessons = self._app, lessons_of(lesson.rules.game)
        following = lessons[lessons.index(lesson) + 1 :]

        def go_on() -> None:
            app.pop()
            if following:
                self.take_lesson(following[0])

        onward = "lesson.next_lesson" if following else "setup.done"
        app.push(LessonScene(app, lesson, onward, go_on, app.pop))

    def main_menu(self) -> None:
        self._app.home()

    def resume(self, entry: SavedGameEntry) -> None:
        open_game(self._app, entry.resume())

    def open_file(self, path: Path) -> None:
        if session := self._profile.saved_games.open_file(path):
            open_game(self._app, session)
        self.show_notice()

    def review_saved(self, entry: SavedGameEntry) -> None:
        assert entry.replay
        review(self._app, entry.replay)

    def list_lessons(self) -> None:
        self._app.push(LessonListScene(self._app))

    def show_notice(self) -> None:
        """Show the next thing that the player should know about their files, if there is one."""
        if waiting := self._profile.notices.waiting:
            app, (text, offer) = self._app, waiting.pop(0)
            app.push(RestoreScene(app, text, offer) if offer else NoticeScene(app, text))

    def show_crash(self) -> None:
        notice = self._profile.words("notice.crashed", file=self._profile.folder / LOG_FILE)
        self._app.home(NoticeScene(self._app, notice))

    def handle(self, action: Input) -> bool:
        """The input that works on every screen. True if this was some."""
        app = self._app
        if isinstance(action, FileDrop):
            self.open_file(action.path)
        elif action is Command.FULL_SCREEN:
            app.toggle_full_screen()
        elif action in (Command.HELP, Command.KEYS):
            show = app.replace if isinstance(app.scene, HelpScene) else app.push
            show(HelpScene(app, keys=action is Command.KEYS))
        else:
            return False
        return True
