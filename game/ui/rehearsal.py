"""The slow first times, got through unseen while the player reads the menu."""

import gc
from collections.abc import Iterator

from game.engine.games import GAMES
from game.play.lessons import course
from game.play.tutor import LEARNER, Tutor
from game.ui.app import App
from game.ui.company import Company
from game.ui.paint.canvas import Canvas
from game.ui.sound.synth import TAKES, Sound
from game.ui.table.log import draw_card
from game.ui.table.table import Table

_FRAMES = 30


def rehearse(app: App) -> Iterator[None]:
    """A deal of each game drawn unseen, and every sound made. It yields after each small piece."""
    for game in GAMES:
        yield from _deal(app, game)
    for take in range(TAKES):
        for sound in Sound:
            app.speaker.prepare(sound, take, app.club.preferences.volume)
            yield
    gc.collect()
    gc.freeze()  # or a full collection would go through all the modules, and drop three frames


def _deal(app: App, game: str) -> Iterator[None]:
    club, now = app.club, 0.0
    tutor = Tutor(course(game)[0], lambda _: None)
    company = Company.for_a_lesson(club, tutor.view.rules)
    canvas = Canvas(app.canvas.surface, club.preferences)  # whose picture is never finished
    table = Table(canvas, lambda: now, company, tutor.view, LEARNER)
    table.show(tutor.view, tutor.opening)
    yield
    for frame in range(_FRAMES):
        now = table.busy_until * frame / (_FRAMES - 1)
        table.draw(canvas)
        draw_card(canvas, table.shot(), company.words("prompt.skip"))
        yield
