"""The slow first times, got through unseen while the player reads the menu."""

import gc
from collections.abc import Iterator

from game.engine.games import GAMES
from game.play.lessons import course
from game.play.tutor import LEARNER, Tutor
from game.ui.app import App
from game.ui.company import Company
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.scenes.playing import scene_for
from game.ui.sound.synth import TAKES, Sound
from game.ui.table.table import Table

_FRAMES = 30


def rehearse(app: App) -> Iterator[None]:
    """Deals and the example games are drawn, and the sounds made. It yields after each piece."""
    for game in GAMES:
        yield from _deal(app, game)
    for session in app.club.library.props():
        yield
        canvas = _unseen(app)
        scene, controls = scene_for(app, session), Controls(canvas, 1, lambda: None)
        scene.build(controls, canvas)
        scene.draw(canvas)
        controls.draw(0)
        yield
    for take in range(TAKES):
        for sound in Sound:
            app.speaker.prepare(sound, take, app.club.preferences.volume)
            yield
    gc.collect()
    gc.freeze()  # or a full collection would go through all the modules, and drop three frames


def _unseen(app: App) -> Canvas:
    """Its picture is never finished, so nothing reaches the window."""
    return Canvas(app.canvas.surface, app.club.preferences)


def _deal(app: App, game: str) -> Iterator[None]:
    club, now = app.club, 0.0
    tutor = Tutor(course(game)[0], lambda _: None)
    company = Company.for_a_lesson(club, tutor.view.rules)
    canvas = _unseen(app)
    table = Table(canvas, lambda: now, company, tutor.view, LEARNER)
    table.show(tutor.view, tutor.opening)
    yield
    for frame in range(_FRAMES):
        now = table.busy_until * frame / (_FRAMES - 1)
        table.draw(canvas)
        yield
