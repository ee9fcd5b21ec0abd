"""The main loop: opening the window, and running frames until it is closed."""

import logging
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from importlib import import_module

import pygame

from game.profile.profile import Profile
from game.profile.window_memory import WindowMemory
from game.saves.open_game import OpenGame
from game.ui.app import App
from game.ui.routes import Routes
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.tween import Clock
from game.ui.window import Window

FRAME = 1 / 60
# Once nothing has happened for longer than any pause in play, looking less often saves the battery.
STILL_AFTER, RESTING_FRAME = 2.0, 1 / 12
# Seconds for which a frame may have to wait for another thread's Python, in place of 0.005.
THREAD_TURN = 0.0005
# What the menu does without, in pieces that are each quick to import.
_LOADED_LATER = (
    "game.ui.scenes.setup.play",
    "game.ui.scenes.record.record",
    "game.ui.scenes.night.night",
    "game.layout.board",
    "game.ui.table.snapshot",
    "game.ui.table.table",
    "game.ui.scenes.game.aids",
    "game.ui.scenes.game.game",
    "game.ui.scenes.game.pause",
    "game.ui.scenes.lessons.lesson",
    "game.ui.scenes.puzzles.puzzle",
    "game.ui.scenes.lessons.learn",
    "game.ui.scenes.game.practice",
    "game.ui.scenes.judging.review",
    "game.ui.scenes.judging.game_review",
    "game.ui.scenes.club.club",
    "game.ui.scenes.club.tables",
)

log = logging.getLogger(__name__)


def open_app(
    window: Window,
    profile: Profile,
    game: OpenGame | None,
    clock: Clock,
    transcript: Callable[[str], object] | None = None,
) -> App:
    app = App(window, profile, clock, Routes)
    app.speech.transcript = transcript
    app.navigator.start()
    app.navigator.open_game(game)
    return app


def run_frame(app: App, events: Iterable[pygame.Event]) -> bool:
    """Handle the events and draw. An error closes the scene that was open, not the program."""
    try:
        for event in events:
            app.handle(event)
        return app.frame()
    except Exception:
        if len(app.scenes) < 2 or isinstance(app.scene, NoticeScene):
            raise  # there is no safer place to go
        log.exception("an unexpected error closed the %s", type(app.scene).__name__)
        app.navigator.show_crash()
        return False


def load_and_warm_up(app: App) -> Iterator[None]:
    """Do the idle tasks that follow launch, yielding after each piece."""
    app.profile.warm_up_computer()
    if app.profile.preferences.speech == "reader":
        app.speech.voice.look_for_screen_reader()
    yield
    for module in _LOADED_LATER:
        import_module(module)
        yield
    from game.ui.warm_up import warm_up

    yield from warm_up(app)


def rest(app: App, until: float) -> None:
    """Sleep until the next frame, which comes early for the disk's answer or a phone's tap."""
    seconds = max(0, until - time.monotonic())
    if app.disk_wait.is_on:
        app.profile.disk.wait(seconds)
    else:
        app.profile.phones.hosting.wait(seconds)


def launch(
    profile: Profile, game: OpenGame | None, size: tuple[int, int] | None, *, transcript: bool
) -> None:
    sys.setswitchinterval(THREAD_TURN)
    memory = WindowMemory(profile.folder)
    window = Window(profile.words("title"), size, memory.place)
    try:
        app = open_app(window, profile, game, time.monotonic, _print if transcript else None)
        if not size:
            app.size_as_preferred()
        app.idle_tasks = load_and_warm_up(app)
        last_activity = time.monotonic()
        while app.scenes:
            started, events = time.monotonic(), pygame.event.get()
            if run_frame(app, events) or events:
                last_activity = started
            # Sleeping and polling costs less than pygame.event.wait, which polls every millisecond.
            pause = FRAME if started < last_activity + STILL_AFTER else RESTING_FRAME
            rest(app, until=started + pause)
        if not size:
            memory.remember(window.place)
    finally:
        window.close()
        pygame.quit()


def _print(line: str) -> None:
    print(line, flush=True)
