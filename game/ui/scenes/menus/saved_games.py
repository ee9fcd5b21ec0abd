"""Every saved game, to open, review, rename, export or delete."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.profile.saved_game_list import SavedGameList
from game.profile.saved_games import SavedGameEntry, SaveKind
from game.text import narration
from game.text.names import LONGEST_NAME, clean, shorten
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import drawable
from game.ui.players import Players
from game.ui.scenes.dialogs import ConfirmScene, NamingScene
from game.ui.scenes.menus.choices import add_buttons, options_of
from game.ui.scenes.menus.file_dialogs import ExportScene, OpenFileScene
from game.ui.scenes.menus.indexed_page import IndexedPage
from game.ui.scenes.menus.page import add_empty_message
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition, ListRows, RowsInSight
from game.ui.widgets.theme import (
    BODY,
    BUTTON_HEIGHT,
    BUTTON_WIDTH,
    CONTROL_HEIGHT,
    HEADING,
    LABEL,
    LARGE_BUTTON_TEXT,
    NOTE,
)

_GAMES_SHOWN = 5
_OPEN_HEIGHT, _DATE_WIDTH = 82, 210


def standing_of(game: SavedGameEntry, words: Translator) -> str:
    """Which game it is, and how far it has got."""
    key = "menu.over" if game.over else "menu.standing"
    return words(key, game=words(f"game.{game.setup.rules.game}"), hand=game.hand)


def score_of(game: SavedGameEntry, words: Translator) -> str:
    names = narration.side_names(Players(words.language, game.setup).words, game.setup.rules, 16)
    return ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))


class SavedGamesScene(IndexedPage):
    """A list of games, and beside it what can be done with the selected one."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        app.profile.indexer.refresh()
        self._list = SavedGameList(app.profile.saved_games)
        self._position = ListPosition(_GAMES_SHOWN)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words, position, tab = self.app, self.words, self._position, self._list.tab
        body, footer = self.add_frame(controls, canvas, words("menu.saves"))
        tabs, rest = column(body, [CONTROL_HEIGHT, FILL], gap=16)
        labels = {each: words(f"saves.{each}") for each in SaveKind}
        add_buttons(controls, centred(tabs, 800), options_of(labels, tab, self._turn_to))
        indexing = self.add_progress(controls, footer.middle)
        if games := self._in_sight():
            rows, actions = row(rest, [FILL, BUTTON_WIDTH], gap=20)
            controls.scroll_list(rows, position, ListRows(games, self._draw, app.navigator.resume))
            self._add_actions(controls, actions, games[position.selected])
        elif not indexing:
            add_empty_message(controls, rest, words(f"saves.no_{tab}"))
        footer.add_left(words("saves.open_file"), lambda: app.push(OpenFileScene(app)))
        if not indexing:
            controls.paragraph(words("saves.drop"), NOTE, footer.middle, "center")
        done = ButtonStyle.PLAIN if games else ButtonStyle.MAIN
        footer.add_right(words("setup.done"), self.back, done)

    def _in_sight(self) -> RowsInSight[SavedGameEntry]:
        length = self._list.length
        while True:
            self._position.clamp(length)
            wanted = self._position.visible(length)
            if len(rows := self._list.rows(wanted)) == len(wanted):
                return RowsInSight(length, rows)
            length = wanted.start + len(rows)  # games have gone since they were counted

    def _add_actions(self, controls: Controls, rect: FRect, game: SavedGameEntry) -> None:
        app, words = self.app, self.words
        actions: dict[str, Callable[[], None] | None] = {
            "review.title": partial(app.navigator.review_saved, game) if game.replay else None,
            "saves.export": lambda: app.push(ExportScene(app, game)),
        }
        if self._list.is_editable:
            actions["saves.rename"] = partial(self._rename, game)
            actions["saves.delete"] = partial(self._delete, game)
        first, *others = column(rect, [_OPEN_HEIGHT, *[BUTTON_HEIGHT] * len(actions)])
        resume = partial(app.navigator.resume, game)
        controls.button(words("saves.open"), first, resume, ButtonStyle.MAIN, LARGE_BUTTON_TEXT)
        for (key, press), place in zip(actions.items(), others, strict=True):
            controls.button(words(key), place, press)

    def _draw(self, canvas: Canvas, rect: FRect, game: SavedGameEntry) -> None:
        words, name = self.words, self._name(game)
        details = ", ".join(Players(words.language, game.setup).words.names)
        if name != standing_of(game, words):
            details = f"{standing_of(game, words)}  ·  {details}"
        upper, lower = column(inset(rect, 0, 10), 2, gap=0)
        left, right = row(upper, 2)
        canvas.label(name, HEADING, left)
        canvas.label(score_of(game, words), LABEL, right, "midright")
        left, right = row(lower, [FILL, _DATE_WIDTH])
        canvas.label(details, BODY, left)
        if game.date:
            canvas.label(words("saves.when", date=game.date), NOTE, right, "midright")

    def _turn_to(self, tab: SaveKind) -> None:
        self._list.tab = tab
        self._position = ListPosition(_GAMES_SHOWN)

    def _name(self, game: SavedGameEntry) -> str:
        title = shorten(drawable(clean(game.title)).strip(), LONGEST_NAME)
        return title or standing_of(game, self.words)

    def _rename(self, game: SavedGameEntry) -> None:
        rename = partial(self.app.profile.saved_games.rename, game)
        self.app.push(NamingScene(self.app, self.words("saves.rename_title"), game.title, rename))

    def _delete(self, game: SavedGameEntry) -> None:
        words, delete = self.words, partial(self.app.profile.saved_games.delete, game)
        question = words("saves.sure", name=self._name(game), score=score_of(game, words))
        self.app.push(ConfirmScene(self.app, question, words("saves.delete"), delete))
