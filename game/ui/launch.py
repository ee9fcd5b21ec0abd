"""Opening the window, and the frame loop."""

import time

import pygame

from game.play.club import Club
from game.play.session import Session
from game.ui.app import App
from game.ui.inputs import Command, Dropped, Input
from game.ui.motion import Clock
from game.ui.scenes.dialogs import tell_notices
from game.ui.scenes.help import HelpScene
from game.ui.scenes.menu import MenuScene
from game.ui.scenes.playing import sit_down
from game.ui.window import Window

FRAME = 1 / 60


def open_app(window: Window, club: Club, session: Session | None, clock: Clock) -> App:
    app = App(window, club, clock, _anywhere)
    app.push(MenuScene(app))
    if session:
        sit_down(app, session)
    return app


def _anywhere(app: App, action: Input) -> bool:
    """What works on every screen."""
    if isinstance(action, Dropped):
        if session := app.club.library.open_file(action.path):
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


def launch(club: Club, session: Session | None, size: tuple[int, int] | None) -> None:
    window = Window(club.words("title"), size)
    try:
        app = open_app(window, club, session, time.monotonic)
        if not size:
            app.size_as_preferred()
        while app.scenes:
            started = time.monotonic()
            for event in pygame.event.get():
                app.handle(event)
            app.frame()
            # Sleeping and polling costs less than pygame.event.wait, which polls every millisecond.
            time.sleep(max(0, started + FRAME - time.monotonic()))
    finally:
        window.close()
        pygame.quit()
