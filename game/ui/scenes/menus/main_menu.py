"""The main menu."""

from collections.abc import Callable
from functools import partial

from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.profile.saved_games import SaveKind
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.scene import Scene
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.page import draw_room
from game.ui.scenes.menus.saved_games import SavedGamesScene, score_of, standing_of
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.scenes.menus.setup import SetupScene
from game.ui.scenes.menus.statistics import StatisticsScene
from game.ui.tween import Pose
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

# A few tiles around la gorda: face, centre in tile units, angle.
_STILL_LIFE = (
    ((9, 9), 0, 0, 90),
    ((6, 9), -1.5, 0, 0),
    ((6, 3), -3, 0.5, 90),
    ((3, 7), -2.5, 2, 0),
    ((9, 5), 1.5, 0, 0),
    ((5, 8), 3, 0.5, 90),
    ((8, 2), 2.5, 2, 180),
)


class MainMenuScene(Scene):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words, at = self.app, self.words, canvas.on_page
        self._unfinished = unfinished = next(
            app.profile.saved_games.games(SaveKind.UNFINISHED), None
        )
        rect, label = at(690, 76, 480, 84), words("menu.continue")
        if unfinished:
            note = f"{standing_of(unfinished, words)}  ·  {score_of(unfinished, words)}"
            controls.button(
                label, rect, partial(app.navigator.resume, unfinished), ButtonStyle.MAIN, 25, note
            )
        else:
            controls.button(label, rect, None, size=25, note=words("menu.nothing_to_continue"))

        for place, game in enumerate(GAMES):
            setup, y = app.profile.setup_for(game), 170 + 94 * place
            look = ButtonStyle.PLAIN if unfinished or place else ButtonStyle.MAIN
            start, note = partial(app.navigator.start_game, setup), self._table(setup)
            controls.button(words(f"menu.{game}"), at(690, y, 352, 84), start, look, 25, note)
            controls.button(words("menu.setup"), at(1052, y, 118, 84), partial(self._set_up, game))

        learn, note = app.navigator.list_lessons, words("menu.learn_note")
        controls.button(words("menu.learn"), at(690, 358, 480, 76), learn, size=23, note=note)

        other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (words("menu.saves"), lambda: app.push(SavedGamesScene(app))),
            (words("menu.statistics"), lambda: app.push(StatisticsScene(app))),
            (words("menu.rules"), lambda: app.push(HelpScene(app))),
            (words("menu.settings"), lambda: app.push(SettingsScene(app))),
            (Translator(other)("language"), partial(app.set_language, other)),
            (words("menu.quit"), app.quit),
        )
        for place, (label, press) in enumerate(entries):
            controls.button(
                label, at(690 + 245 * (place % 2), 444 + 60 * (place // 2), 235, 52), press
            )

    def back(self) -> None:
        """Escape doesn't quit: it is pressed once too often on the way here."""

    def update(self) -> None:
        self.app.navigator.show_notice()

    def draw(self, canvas: Canvas) -> None:
        draw_room(canvas)
        x, top = canvas.page.left + 365, canvas.page.top
        canvas.text(
            self.words("title"), TextStyle(82, GOLD, "BoldItalic"), (x, top + 180), width=560
        )
        canvas.text(self.words("menu.tagline"), TextStyle(21, FADED), (x, top + 250), width=540)
        canvas.tiles(
            PlacedTile(face, Pose(x + across * 68, top + 378 + down * 68, 68, angle))
            for face, across, down, angle in _STILL_LIFE
        )
        foot = self.words("menu.kept" if self._unfinished else "menu.keys")
        canvas.text(foot, TextStyle(16, FADED), (canvas.page.centerx, top + 648), width=1100)

    def _table(self, setup: Setup) -> str:
        rules = setup.rules
        key = "menu.pairs" if rules.has_partners else "menu.players"
        return self.words(
            "menu.table", players=self.words(key, count=rules.seats), target=rules.target
        )

    def _set_up(self, game: str) -> None:
        self.app.push(SetupScene(self.app, game))
