"""The main menu."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.engine.variants import GAMES
from game.profile.saved_game_list import latest_unfinished
from game.profile.saved_games import SavedGameEntry
from game.text.catalog import LANGUAGES, language_name
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.menus.help import HelpScene
from game.ui.scenes.menus.indexed_page import IndexedPage
from game.ui.scenes.menus.saved_games import SavedGamesScene, score_of, standing_of
from game.ui.scenes.menus.settings import SettingsScene
from game.ui.scenes.menus.setup import SetupScene
from game.ui.scenes.menus.statistics import StatisticsScene
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, column, grid, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LARGE_BUTTON_TEXT, LINE, NOTE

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
_MARGIN, _MENU_WIDTH, _SETUP_WIDTH = (100, 66), 490, 118
_TALL_BUTTON, _SMALL_BUTTONS = 84, 176


class MainMenuScene(IndexedPage):
    """The first screen: the title, a way into each game, and the other pages."""

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, unfinished = self.words, self.read(latest_unfinished, self.app.profile.saved_games)
        body, foot = column(inset(canvas.page, *_MARGIN), [FILL, LINE])
        art, menu = row(body, [FILL, _MENU_WIDTH], gap=50)
        controls.picture(_draw_title, words, art)
        if not self.add_progress(controls, foot):
            controls.label(words("menu.kept" if unfinished else "menu.keys"), NOTE, foot, "center")

        heights = [*[_TALL_BUTTON] * (len(GAMES) + 2), _SMALL_BUTTONS]
        resume, *games, learn, others = column(menu, heights)
        self._add_continue(controls, resume, unfinished)
        for index, (game, rect) in enumerate(zip(GAMES, games, strict=True)):
            self._add_game(controls, rect, game, main=index == 0 and not unfinished)
        lessons, note = self.app.navigator.list_lessons, words("menu.learn_note")
        controls.button(words("menu.learn"), learn, lessons, size=LARGE_BUTTON_TEXT, note=note)
        self._add_others(controls, others)

    def back(self) -> None:
        """Escape doesn't quit: it is pressed once too often on the way here."""

    def _add_continue(self, controls: Controls, rect: FRect, game: SavedGameEntry | None) -> None:
        words, label = self.words, self.words("menu.continue")
        if game:
            resume = partial(self.app.navigator.resume, game)
            note = f"{standing_of(game, words)}  ·  {score_of(game, words)}"
            controls.button(label, rect, resume, ButtonStyle.MAIN, LARGE_BUTTON_TEXT, note)
        else:
            note = words("menu.nothing_to_continue")
            controls.button(label, rect, None, size=LARGE_BUTTON_TEXT, note=note)

    def _add_game(self, controls: Controls, rect: FRect, game: str, *, main: bool) -> None:
        app, words, setup = self.app, self.words, self.app.profile.setup_for(game)
        play, set_up = row(rect, [FILL, _SETUP_WIDTH])
        start, note = partial(app.navigator.start_game, setup), _describe(words, setup.rules)
        look = ButtonStyle.MAIN if main else ButtonStyle.PLAIN
        controls.button(words(f"menu.{game}"), play, start, look, LARGE_BUTTON_TEXT, note)
        controls.button(words("menu.setup"), set_up, lambda: app.push(SetupScene(app, game)))

    def _add_others(self, controls: Controls, rect: FRect) -> None:
        app, words = self.app, self.words
        other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (words("menu.saves"), lambda: app.push(SavedGamesScene(app))),
            (words("menu.statistics"), lambda: app.push(StatisticsScene(app))),
            (words("menu.rules"), lambda: app.push(HelpScene(app))),
            (words("menu.settings"), lambda: app.push(SettingsScene(app))),
            (language_name(other), partial(app.set_language, other)),
            (words("menu.quit"), app.quit),
        )
        for (label, press), place in zip(entries, grid(rect, 2, 3), strict=True):
            controls.button(label, place, press)


def _describe(words: Translator, rules: Rules) -> str:
    players = words("menu.pairs" if rules.has_partners else "menu.players", count=rules.seats)
    return words("menu.table", players=players, target=rules.target)


def _draw_title(canvas: Canvas, words: Translator, rect: FRect) -> None:
    x, top = rect.centerx, rect.top
    canvas.text(words("title"), TextStyle(82, GOLD, "BoldItalic"), (x, top + 114), width=560)
    canvas.text(words("menu.tagline"), TextStyle(21, FADED), (x, top + 184), width=540)
    canvas.tiles(
        PlacedTile(face, Pose(x + across * 68, top + 312 + down * 68, 68, angle))
        for face, across, down, angle in _STILL_LIFE
    )
