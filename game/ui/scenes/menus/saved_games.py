"""Every saved game, to open, rename or delete."""

from collections.abc import Callable, Iterator
from functools import partial

from game.profile.saved_games import SavedGameEntry, SaveKind
from game.text import narration
from game.text.names import LONGEST_NAME, clean, shorten
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, FADED, GOLD
from game.ui.paint.text_sprites import TextStyle, drawable
from game.ui.players import Players
from game.ui.scenes.dialogs import ConfirmScene, NamingScene
from game.ui.scenes.menus.page import LEFT, ListPage, add_tabs
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

_EXAMPLES = "examples"
_TOP, _PITCH, _HEIGHT, _WIDTH = 168, 86, 78, 1140


def standing_of(game: SavedGameEntry, words: Translator) -> str:
    key = "menu.over" if game.over else "menu.standing"
    return words(key, game=words(f"game.{game.setup.rules.game}"), hand=game.hand)


def score_of(game: SavedGameEntry, words: Translator) -> str:
    names = narration.side_names(Players(words.language, game.setup).words, game.setup.rules, 16)
    return ", ".join(f"{name} {score}" for name, score in zip(names, game.scores, strict=True))


class SavedGamesScene(ListPage):
    def __init__(self, app: App) -> None:
        super().__init__(app, per_page=5)
        self._games: list[SavedGameEntry] = []
        tabs = (*SaveKind, _EXAMPLES)
        self._tab = next((tab for tab in tabs if any(self._listed(tab))), tabs[0])

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, at = self.words, canvas.on_page
        navigator = self.app.navigator
        labels = {tab: words(f"saves.{tab}") for tab in (*SaveKind, _EXAMPLES)}
        add_tabs(self.app, at(240, 108, 800, 42), labels, self._tab, self._turn_to)
        self._games = self._pager.page(self._listed(self._tab))
        for place, game in enumerate(self._games):
            deeds: list[tuple[str, Callable[[], None] | None]] = [
                ("saves.open", partial(navigator.resume, game)),
                ("review.title", partial(navigator.review_saved, game) if game.replay else None),
            ]
            if self._tab != _EXAMPLES:
                deeds.append(("saves.rename", partial(self._rename, game)))
                deeds.append(("saves.delete", partial(self._delete, game)))
            for column, (key, deed) in enumerate(deeds):
                x = LEFT + _WIDTH - 6 - 110 * (len(deeds) - column)
                rect = at(x, _TOP + _PITCH * place + 16, 104, 46)
                look = ButtonStyle.PLAIN if column else ButtonStyle.CHOSEN
                controls.button(words(key), rect, deed, look, 16)
        self._pager.add_buttons(at(LEFT, 616, 320, 48))
        self.add_done(canvas)

    def draw(self, canvas: Canvas) -> None:
        words, at = self.words, canvas.on_page
        self.draw_page(canvas, words("menu.saves"))
        for place, game in enumerate(self._games):
            row = at(LEFT, _TOP + _PITCH * place, _WIDTH, _HEIGHT)
            canvas.box(row, (13, 54, 52), 12)
            players = ", ".join(Players(words.language, game.setup).words.names)
            when = words("saves.when", date=game.date) if game.date else ""
            score = score_of(game, words)
            if self._name(game) != standing_of(game, words):
                players = f"{standing_of(game, words)}  ·  {players}"
            for text, style, x, y, anchor, width in (
                (self._name(game), TextStyle(20, GOLD, "Bold"), 20, 24, "midleft", 320),
                (score, TextStyle(17, CREAM, "Bold"), 680, 25, "midright", 330),
                (players, TextStyle(16), 20, 55, "midleft", 474),
                (when, TextStyle(16, FADED), 680, 55, "midright", 176),
            ):
                canvas.text(text, style, (row.left + x, row.top + y), anchor, width)
        if not self._games:
            empty = words(f"saves.no_{self._tab}")
            canvas.paragraph(empty, TextStyle(21), at(290, 260, 700, 160), "center")
        canvas.paragraph(words("saves.drop"), TextStyle(16, FADED), at(410, 612, 500, 56), "center")

    def _listed(self, tab: str) -> Iterator[SavedGameEntry]:
        saved_games = self.app.profile.saved_games
        return saved_games.examples() if tab == _EXAMPLES else saved_games.games(SaveKind(tab))

    def _turn_to(self, tab: str) -> None:
        self._tab, self._pager.first = tab, 0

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
