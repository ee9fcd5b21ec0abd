"""The slow first times, got through unseen while the player reads the menu."""

import gc
from collections.abc import Iterator

from game.engine.variants import GAMES
from game.learn.lesson_runner import LEARNER, LessonRunner
from game.learn.lessons import lessons_of
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.game.game import scene_for
from game.ui.sound.synth import TAKES, Sound
from game.ui.table.table import Table
from game.ui.widgets.controls import Controls

_FRAMES = 30


def warm_up(app: App) -> Iterator[None]:
    """Deals and the example games are drawn, and the sounds made. It yields after each piece."""
    for game in GAMES:
        yield from _deal(app, game)
    for session in app.profile.saved_games.props():
        yield
        canvas = _unseen(app)
        scene, controls = scene_for(app, session), Controls(canvas, 1, lambda: None)
        scene.build(controls, canvas)
        scene.draw(canvas)
        controls.draw(0)
        yield
    for take in range(TAKES):
        for sound in Sound:
            app.speaker.prepare(sound, take, app.profile.preferences.volume)
            yield
    gc.collect()
    gc.freeze()  # or a full collection would go through all the modules, and drop three frames


def _unseen(app: App) -> Canvas:
    """Its picture is never finished, so nothing reaches the window."""
    return Canvas(app.canvas.surface, app.profile.preferences)


def _deal(app: App, game: str) -> Iterator[None]:
    profile, now = app.profile, 0.0
    runner = LessonRunner(lessons_of(game)[0], lambda _: None)
    players = Players.for_a_lesson(profile, runner.view.rules)
    canvas = _unseen(app)
    table = Table(canvas, lambda: now, players, runner.view, LEARNER)
    table.show(runner.view, runner.opening)
    yield
    for frame in range(_FRAMES):
        now = table.busy_until * frame / (_FRAMES - 1)
        table.draw(canvas)
        yield
