"""Every saved game, to open, review, rename, export or delete."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.saves import export
from game.saves.saved_game_list import ListedGames, list_games
from game.saves.saved_games import SavedGameEntry, SaveKind
from game.text.names import LONGEST_NAME, clean, shorten
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.text_sprites import drawable
from game.ui.players import Players
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.dialogs import NamingScene, NoticeScene, confirm
from game.ui.scenes.common.file_dialogs import OpenFileScene, SaveAsScene
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.common.page import Footer, add_empty_message
from game.ui.scenes.saves.save_labels import score_of, standing_of
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition, ListRows, RowsInSight
from game.ui.widgets.theme import (
    BODY,
    BUTTON_HEIGHT,
    CONTROL_HEIGHT,
    HEADING,
    LABEL,
    LARGE_BUTTON_TEXT,
    NOTE,
)

_GAMES_SHOWN = 5
_OPEN_HEIGHT, _DATE_WIDTH, _ACTIONS_WIDTH = 72, 190, 210


class SavedGamesTab:
    """It lists the games on this computer, beside what can be done with the selected one."""

    def __init__(self, page: IndexedPage) -> None:
        self._page, self.app = page, page.app
        self._tab: SaveKind | None = None  # until the first that has any games is known
        self._position = ListPosition(_GAMES_SHOWN)

    @property
    def words(self) -> Translator:
        return self._page.words

    def build(self, controls: Controls, rect: FRect, footer: Footer) -> None:
        words, listed = self.words, self._listed()
        tabs, rest = column(rect, [CONTROL_HEIGHT, FILL])
        labels: dict[SaveKind | None, str] = {each: words(f"saves.{each}") for each in SaveKind}
        add_buttons(controls, inset(tabs, 80, 0), options_of(labels, self._tab, self._turn_to))
        indexing = self._page.add_progress(controls, footer.middle)
        if listed and listed.length:
            self._add_games(controls, rest, listed)
        elif listed and not indexing:
            add_empty_message(controls, rest, words(f"saves.no_{listed.tab}"))
        if not indexing:
            controls.paragraph(words("saves.drop"), NOTE, footer.middle, "midright")
        controls.button(words("saves.open_file"), footer.right, self._open_a_file)

    def _listed(self) -> ListedGames | None:
        position, games = self._position, self.app.profile.saved_games
        in_sight = range(position.first, position.first + position.shown)
        listed = self._page.read(list_games, games, self._tab, in_sight, position.selected)
        if listed and self._tab is None:
            self._tab = listed.tab
        return listed if listed and listed.tab is self._tab else None

    def _add_games(self, controls: Controls, rect: FRect, listed: ListedGames) -> None:
        """Add the list and its buttons. A row that the disk has yet to give is blank."""
        position = self._position
        position.clamp(listed.length)
        wanted = (*position.visible(listed.length), position.selected)
        games = RowsInSight(listed.length, {index: listed.rows.get(index) for index in wanted})
        rows, actions = row(rect, [FILL, _ACTIONS_WIDTH], gap=12)
        controls.scroll_list(rows, position, ListRows(games, self._draw, self._open))
        if selected := games[position.selected]:
            self._add_actions(controls, actions, selected)

    def _open(self, game: SavedGameEntry | None) -> None:
        if game:
            self.app.navigator.resume(game)

    def _add_actions(self, controls: Controls, rect: FRect, game: SavedGameEntry) -> None:
        app, words = self.app, self.words
        actions: dict[str, Callable[[], None] | None] = {
            "review.title": partial(app.navigator.review_saved, game) if game.replay else None,
            "saves.export": partial(self._export, game) if game.can_be_exported else None,
        }
        if game.kind is not SaveKind.EXAMPLE:
            actions["saves.rename"] = partial(self._rename, game)
            actions["saves.delete"] = partial(self._delete, game)
        first, *others = column(rect, [_OPEN_HEIGHT, *[BUTTON_HEIGHT] * len(actions)])
        resume = partial(app.navigator.resume, game)
        controls.button(words("saves.open"), first, resume, ButtonStyle.MAIN, LARGE_BUTTON_TEXT)
        for (key, press), place in zip(actions.items(), others, strict=True):
            controls.button(words(key), place, press)

    def _draw(self, canvas: Canvas, rect: FRect, game: SavedGameEntry | None) -> None:
        if game is None:
            return
        words, name = self.words, self._name(game)
        details = ", ".join(Players(words.language, game.setup).words.names)
        if name != standing_of(game, words):
            details = f"{standing_of(game, words)}  ·  {details}"
        upper, lower = column(inset(rect, 0, 5), 2, gap=0)
        left, right = row(upper, [canvas.text_width(name, HEADING) + 1, FILL])
        canvas.label(name, HEADING, left)
        canvas.label(score_of(game, words, briefly=True), LABEL, right, "midright")
        left, right = row(lower, [FILL, _DATE_WIDTH])
        canvas.label(details, BODY, left)
        if game.date:
            canvas.label(words("saves.when", date=game.date), NOTE, right, "midright")

    def _turn_to(self, tab: SaveKind | None) -> None:
        self._tab = tab
        self._position = ListPosition(_GAMES_SHOWN)

    def _name(self, game: SavedGameEntry) -> str:
        title = shorten(drawable(clean(game.title)).strip(), LONGEST_NAME)
        return title or standing_of(game, self.words)

    def _open_a_file(self) -> None:
        app = self.app
        app.push(OpenFileScene(app, "files.open_title", export.SUFFIX, app.navigator.open_file))

    def _export(self, game: SavedGameEntry) -> None:
        app, name, write = self.app, export.suggested_name(game), partial(export.export, game)

        def done(path: Path) -> None:
            app.replace(NoticeScene(app, self.words("files.exported", file=path)))

        app.push(SaveAsScene(app, "files.export_title", export.SUFFIX, name, write, done))

    def _rename(self, game: SavedGameEntry) -> None:
        def rename(title: str) -> None:
            profile = self.app.profile
            profile.disk.ask(partial(profile.saved_games.rename, game, title))

        self.app.push(NamingScene(self.app, self.words("saves.rename_title"), game.title, rename))

    def _delete(self, game: SavedGameEntry) -> None:
        words, profile = self.words, self.app.profile
        delete = partial(profile.disk.ask, partial(profile.saved_games.delete, game))
        question = words("saves.sure", name=self._name(game), score=score_of(game, words))
        if game.club and not game.over:
            question += "\n" + words("club.deleting")
        confirm(self.app, question, words("saves.delete"), delete)
