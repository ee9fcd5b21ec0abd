"""Drawing the menus once, unseen, so that the first click on each is as quick as the rest."""

from collections.abc import Iterator

from game.engine.variants import GAMES
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.lessons.lesson_list import LessonListScene
from game.ui.scenes.settings.help import HelpScene
from game.ui.scenes.settings.settings import SettingsScene
from game.ui.scenes.setup.partners import PartnersScene
from game.ui.scenes.setup.setup import SetupScene
from game.ui.widgets.controls import Controls


def warm_up_menus(app: App) -> Iterator[None]:
    """Loads pygame_gui, its theme and the lessons. It yields after each piece."""
    import game.ui.widgets.scrolling  # noqa: F401

    yield
    scenes = [LessonListScene(app), HelpScene(app), SettingsScene(app)]
    for name in GAMES:
        scenes.append(SetupScene(app, name))
        if (setup := app.profile.tables.solo_setup_for(name)).rules.has_partners:
            scenes.append(PartnersScene(app, setup, lambda _: None))
    for scene in scenes:
        canvas = Canvas(app.canvas.surface, app.profile.preferences)  # never finished, so unseen
        controls = Controls(canvas, app.window.pixels_per_point, lambda: None)
        scene.build(controls, canvas)
        scene.draw(canvas)
        controls.draw(0)
        controls.destroy()
        yield
