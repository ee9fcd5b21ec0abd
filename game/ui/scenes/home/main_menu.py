"""The main menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.engine.rules import Rules
from game.engine.variants import GAMES
from game.saves.saved_game_list import latest_unfinished
from game.saves.saved_games import SavedGameEntry
from game.text.catalog import LANGUAGES, language_name
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import FADED, GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.home import openers
from game.ui.scenes.saves.save_labels import score_of, standing_of
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_HEIGHT, HEADING, LARGE_BUTTON_TEXT, LINE, NOTE

# The tiles to the left and right of the title: face, distance in tile units, angle.
_STILL_LIFE = {
    -1: (((9, 9), 0, 90), ((6, 9), 1.5, 0), ((3, 6), 3.5, 0)),
    1: (((8, 8), 0, 90), ((8, 5), 1.5, 0), ((5, 2), 3.5, 0)),
}
_STILL_LIFE_FROM, _TILE = 340, 46
_MARGIN, _TITLE_HEIGHT, _CONTINUE = (70, 46), 138, (720, 80)
_ALONE_WIDTH, _SETUP_WIDTH, _TALL_BUTTON, _COLUMN_GAP = 500, 126, 88, 22
_LABEL_SIZE, _OTHER_WIDTHS = 22, (270, 190, 210, FILL, FILL, FILL)


class _Entry(NamedTuple):
    """A button in one of the columns."""

    label: str
    note: str
    press: Callable[[], None]


class MainMenuScene(IndexedPage):
    """The first screen: Continue, a column for each of the three uses, and the other pages.

    The rows share the columns' height, so one more game needs no new layout.
    """

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, profile = self.words, self.app.profile
        unfinished = self.read(latest_unfinished, profile.saved_games)
        profile.disk.run(profile.store.refresh)  # another window may have changed it
        heights = [_TITLE_HEIGHT, _CONTINUE[1], FILL, BUTTON_HEIGHT, LINE]
        title, resume, uses, others, foot = column(inset(canvas.page, *_MARGIN), heights, gap=14)
        controls.picture(_draw_title, words, title)
        if not self.add_progress(controls, foot):
            controls.label(words("menu.kept" if unfinished else "menu.keys"), NOTE, foot, "center")

        self._add_continue(controls, centred(resume, *_CONTINUE), unfinished)
        alone, friends, learning = row(uses, [_ALONE_WIDTH, FILL, FILL], _COLUMN_GAP)
        *places, club = _add_heading(controls, alone, words("menu.alone"))
        for index, (game, rect) in enumerate(zip(GAMES, places, strict=True)):
            self._add_game(controls, rect, game, main=index == 0 and not unfinished)
        visit, note = self.app.navigator.visit_club, words("club.note")
        controls.button(words("club.title"), club, visit, size=_LABEL_SIZE, note=note)
        _add_column(controls, friends, words("menu.friends"), self._with_friends())
        _add_column(controls, learning, words("menu.learning"), self._learning())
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
        app, words, setup = self.app, self.words, self.app.profile.tables.solo_setup_for(game)
        play, set_up = row(rect, [FILL, _SETUP_WIDTH])
        start, note = partial(app.navigator.start_game, setup), _describe(words, setup.rules)
        look = ButtonStyle.MAIN if main else ButtonStyle.PLAIN
        controls.button(words(f"menu.{game}"), play, start, look, _LABEL_SIZE, note)
        controls.button(words("menu.setup"), set_up, partial(openers.open_setup, app, game))

    def _with_friends(self) -> list[_Entry]:
        app, words, tonight = self.app, self.words, self.app.profile.tonight
        unfinished = None
        if tonight.has_begun:
            unfinished = self.read(
                app.profile.saved_games.unfinished_in_night, tonight.night.game_in_play
            )
            label = words("menu.night_on")
            note = words("menu.night_on_note", number=len(tonight.night.games) + 1)
        else:
            label, note = words("menu.night"), words("menu.night_note")
        people = partial(openers.open_people, app)
        return [
            _Entry(label, note, partial(openers.open_night, app, unfinished)),
            _Entry(words("people.title"), words("menu.people_note"), people),
        ]

    def _learning(self) -> list[_Entry]:
        words, navigator = self.words, self.app.navigator
        return [
            _Entry(words("menu.learn"), words("menu.learn_note"), navigator.list_lessons),
            _Entry(words("exercises.menu"), words("exercises.menu_note"), navigator.list_exercises),
            _Entry(words("progress.title"), words("progress.menu_note"), navigator.show_progress),
        ]

    def _add_others(self, controls: Controls, rect: FRect) -> None:
        app, words = self.app, self.words
        other = LANGUAGES[(LANGUAGES.index(words.language) + 1) % len(LANGUAGES)]
        entries: tuple[tuple[str, Callable[[], None]], ...] = (
            (words("menu.saves"), partial(openers.open_saves, app)),
            (words("menu.statistics"), partial(openers.open_statistics, app)),
            (words("menu.rules"), partial(openers.open_help, app)),
            (words("menu.settings"), partial(openers.open_settings, app)),
            (language_name(other), partial(app.set_language, other)),
            (words("menu.quit"), app.navigator.quit),
        )
        for (label, press), place in zip(entries, row(rect, _OTHER_WIDTHS), strict=True):
            controls.button(label, place, press)


def _add_heading(controls: Controls, rect: FRect, heading: str) -> list[FRect]:
    """Returns the places under it: as many as the first column needs, so that the rows line up."""
    line, rest = column(rect, [LINE + 8, FILL], gap=6)
    controls.label(heading, HEADING, line, "center")
    return column(rest, [_TALL_BUTTON] * (len(GAMES) + 1))


def _add_column(controls: Controls, rect: FRect, heading: str, entries: list[_Entry]) -> None:
    places = _add_heading(controls, rect, heading)
    for entry, place in zip(entries, places, strict=False):
        controls.button(entry.label, place, entry.press, size=_LABEL_SIZE, note=entry.note)


def _describe(words: Translator, rules: Rules) -> str:
    players = words("menu.pairs" if rules.has_partners else "menu.players", count=rules.seats)
    return words("menu.table", players=players, target=rules.target)


def _draw_title(canvas: Canvas, words: Translator, rect: FRect) -> None:
    x, top = rect.centerx, rect.top
    canvas.text(words("title"), TextStyle(76, GOLD, "BoldItalic"), (x, top + 48), width=560)
    canvas.text(words("menu.tagline"), TextStyle(20, FADED), (x, top + 116), width=rect.width)
    canvas.tiles(
        PlacedTile(
            face, Pose(x + way * (_STILL_LIFE_FROM + across * _TILE), top + 54, _TILE, angle)
        )
        for way, tiles in _STILL_LIFE.items()
        for face, across, angle in tiles
    )
