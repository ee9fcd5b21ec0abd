"""Opening the window, and the frame loop."""

import logging
import time
from collections.abc import Iterable

import pygame

from game.play.session import Session
from game.profile.profile import Profile
from game.storage.error_log import LOG_FILE
from game.ui.app import App
from game.ui.inputs import Command, FileDrop, Input
from game.ui.scenes.dialogs import NoticeScene, tell_notices
from game.ui.scenes.game.game import open_game
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.main_menu import MainMenuScene
from game.ui.tween import Clock
from game.ui.warm_up import warm_up
from game.ui.window import Window

FRAME = 1 / 60
# Once nothing has happened for longer than any pause in play, looking less often saves the battery.
STILL_AFTER, RESTING_FRAME = 2.0, 1 / 20

log = logging.getLogger(__name__)


def open_app(window: Window, profile: Profile, session: Session | None, clock: Clock) -> App:
    app = App(window, profile, clock, _anywhere)
    app.push(MainMenuScene(app))
    if session:
        open_game(app, session)
    return app


def _anywhere(app: App, action: Input) -> bool:
    """What works on every screen."""
    if isinstance(action, FileDrop):
        if session := app.profile.saved_games.open_file(action.path):
            open_game(app, session)
        tell_notices(app)
    elif action is Command.FULL_SCREEN:
        app.prefer("window", "windowed" if app.window.full_screen else "full_screen")
    elif action in (Command.HELP, Command.KEYS):
        show = app.replace if isinstance(app.scene, HelpScene) else app.push
        show(HelpScene(app, keys=action is Command.KEYS))
    else:
        return False
    return True


def run_frame(app: App, events: Iterable[pygame.Event]) -> bool:
    """One frame's work. A fault in it costs the screen that was open, and not the game."""
    try:
        for event in events:
            app.handle(event)
        return app.frame()
    except Exception:
        if len(app.scenes) < 2 or isinstance(app.scene, NoticeScene):
            raise  # there is no safer place to go
        log.exception("an unexpected error closed the %s", type(app.scene).__name__)
        app.home(
            NoticeScene(
                app, app.profile.words("notice.crashed", file=app.profile.folder / LOG_FILE)
            )
        )
        return False


def launch(profile: Profile, session: Session | None, size: tuple[int, int] | None) -> None:
    window = Window(profile.words("title"), size)
    try:
        app = open_app(window, profile, session, time.monotonic)
        if not size:
            app.size_as_preferred()
        app.idle_tasks = warm_up(app)
        stirred = time.monotonic()
        while app.scenes:
            started, events = time.monotonic(), pygame.event.get()
            if run_frame(app, events) or events:
                stirred = started
            # Sleeping and polling costs less than pygame.event.wait, which polls every millisecond.
            pause = FRAME if started < stirred + STILL_AFTER else RESTING_FRAME
            time.sleep(max(0, started + pause - time.monotonic()))
    finally:
        window.close()
        pygame.quit()
