"""Opening the window, and the frame loop."""

import logging
import time
from collections.abc import Iterable

import pygame

from game.play.session import Session
from game.profile.profile import Profile
from game.storage.error_log import LOG_FILE
from game.ui.app import App
from game.ui.inputs import Command, Dropped, Input
from game.ui.motion import Clock
from game.ui.rehearsal import rehearse
from game.ui.scenes.dialogs import NoticeScene, tell_notices
from game.ui.scenes.help import HelpScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.playing import sit_down
from game.ui.window import Window

FRAME = 1 / 60
# Once nothing has happened for longer than any pause in play, looking less often saves the battery.
STILL_AFTER, RESTING_FRAME = 2.0, 1 / 20

log = logging.getLogger(__name__)


def open_app(window: Window, profile: Profile, session: Session | None, clock: Clock) -> App:
    app = App(window, profile, clock, _anywhere)
    app.push(MenuScene(app))
    if session:
        sit_down(app, session)
    return app


def _anywhere(app: App, action: Input) -> bool:
    """What works on every screen."""
    if isinstance(action, Dropped):
        if session := app.profile.saved_games.open_file(action.path):
            sit_down(app, session)
        tell_notices(app)
    elif action is Command.FULL_SCREEN:
        app.prefer("window", "windowed" if app.window.full_screen else "full_screen")
    elif action in (Command.HELP, Command.KEYS):
        show = app.replace if isinstance(app.scene, HelpScene) else app.push
        show(HelpScene(app, keys=action is Command.KEYS))
    else:
        return False
    return True


def turn(app: App, events: Iterable[pygame.Event]) -> bool:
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
        app.chores = rehearse(app)
        stirred = time.monotonic()
        while app.scenes:
            started, events = time.monotonic(), pygame.event.get()
            if turn(app, events) or events:
                stirred = started
            # Sleeping and polling costs less than pygame.event.wait, which polls every millisecond.
            pause = FRAME if started < stirred + STILL_AFTER else RESTING_FRAME
            time.sleep(max(0, started + pause - time.monotonic()))
    finally:
        window.close()
        pygame.quit()
