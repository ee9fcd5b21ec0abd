"""Filling the sprite and sound caches while the window is idle, so the first deal is smooth."""

import gc
from collections.abc import Iterator

from game.engine.variants import GAMES
from game.lessons.lesson_runner import LEARNER, LessonRunner
from game.lessons.lessons import Lesson, lessons_of
from game.play.hot_seat import HotSeat
from game.profile.tables import alone_at
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.game.game import GameScene
from game.ui.scenes.home.warm_up import warm_up_menus
from game.ui.sound.synth import TAKES, Sound
from game.ui.table.regions import Regions
from game.ui.table.state import TableState
from game.ui.table.table import Table
from game.ui.widgets.controls import Controls

_FRAMES_A_DEAL = 30


def warm_up(app: App) -> Iterator[None]:
    """Draw deals, example games and menus unseen, and make the sounds. Yields after each piece."""
    examples: list[list[HotSeat]] = []
    app.profile.disk.run(lambda: list(app.profile.saved_games.examples_to_draw()), examples.append)
    for game in GAMES:
        if lessons := lessons_of(game):
            yield from _draw_deal(app, lessons[0])
    while not examples:
        yield
    for hot_seat in examples[0]:
        canvas = _unseen_canvas(app)
        scene, controls = GameScene(app, hot_seat), Controls(canvas, 1, lambda: None)
        scene.build(controls, canvas)
        scene.draw(canvas)
        controls.draw(0)
        yield
    yield from warm_up_menus(app)
    for take in range(TAKES):
        for sound in Sound:
            app.speaker.prepare(sound, take, app.profile.preferences.volume)
            yield
    gc.collect()
    gc.freeze()  # or a full collection would go through all the modules, and drop three frames


def _unseen_canvas(app: App) -> Canvas:
    """A canvas whose picture is never finished, so nothing reaches the window."""
    return Canvas(app.canvas.surface, app.profile.preferences)


def _draw_deal(app: App, guided_hand: Lesson) -> Iterator[None]:
    profile, canvas, runner = app.profile, _unseen_canvas(app), LessonRunner(guided_hand)
    players = Players(profile.language, profile.people.named(alone_at(guided_hand.rules)))
    regions = Regions(canvas.rect.size, canvas.scale, guided_hand.rules, large=canvas.large_text)
    state, now = TableState(runner.view, players, LEARNER, regions, profile.preferences), 0.0
    table = Table(state, clock=lambda: now)
    table.set(state, runner.first_events)
    yield
    for frame in range(_FRAMES_A_DEAL):
        now = table.busy_until * frame / (_FRAMES_A_DEAL - 1)
        table.draw(canvas)
        yield
