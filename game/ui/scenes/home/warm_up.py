"""Drawing the menus once, unseen, so that the first click on each is as quick as the rest."""

from collections.abc import Iterator

from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.lessons.learn import LearnScene
from game.ui.scenes.settings.help import HelpScene
from game.ui.scenes.settings.settings import SettingsScene
from game.ui.scenes.setup.play import PlayScene
from game.ui.widgets.controls import Controls


def warm_up_menus(app: App) -> Iterator[None]:
    """Load pygame_gui, its theme and the lessons, yielding after each piece."""
    import game.ui.widgets.scrolling  # noqa: F401

    yield
    scenes = [LearnScene(app), HelpScene(app), SettingsScene(app), PlayScene(app)]
    for scene in scenes:
        canvas = Canvas(app.canvas.surface, app.profile.preferences)  # never finished, so unseen
        controls = Controls(canvas, app.window.pixels_per_point, lambda: None)
        scene.build(controls, canvas)
        scene.draw(canvas)
        controls.draw(0)
        controls.destroy()
        yield
