"""The night's summary: who won most, and every game."""

from pygame import FRect

from game.play.series import Series
from game.storage.formats.series import PastGame
from game.text.translator import UNNAMED, Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, CREAM, FADED, GOLD, INK, RED_INK, RULED
from game.ui.paint.text_sprites import TextStyle, drawable
from game.ui.players import Players
from game.ui.scenes.menus.page import LEFT, ListPage
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_paper

_LINES, _PITCH = 6, 38


class SeriesSummaryScene(ListPage):
    def __init__(self, app: App, series: Series) -> None:
        super().__init__(app, per_page=_LINES)
        self._players = Players(app.profile.language, series.setup)
        self._games = series.games
        self._won = series.standings()

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, at = self.words, canvas.on_page
        self._listed = self._pager.page(enumerate(self._games, 1))
        controls.button(words("setup.back"), at(LEFT, 612, 180, 56), self.back)
        self._pager.add_buttons(at(440, 616, 320, 48))
        home = at(930, 612, 280, 56)
        controls.button(
            words("pause.main_menu"), home, self.app.navigator.main_menu, ButtonStyle.MAIN, 24
        )

    def draw(self, canvas: Canvas) -> None:
        words, page = self._players.words, canvas.page
        most = max(self._won.values())
        best = [seat for seat, games in self._won.items() if games == most]
        key = "night.even" if len(best) == len(self._won) else "night.best"
        self.draw_page(canvas, words(key, seats=best))
        for place, (seat, games) in enumerate(self._won.items()):
            x = page.centerx + 250 * (place - (len(self._won) - 1) / 2)
            leads = games == most
            self._players.draw_face(canvas, seat, (x, page.top + 180), 58, GOLD if leads else BRASS)
            name = TextStyle(23, GOLD if leads else CREAM, "Bold")
            canvas.text(words.full_names[seat], name, (x, page.top + 262), width=236)
            canvas.text(
                words("night.games", count=games), TextStyle(19, FADED), (x, page.top + 294)
            )

        sheet = canvas.on_page(170, 336, 940, _LINES * _PITCH + 20)
        draw_paper(canvas, sheet)
        for line in range(1, _LINES):
            canvas.rule(sheet.left + 14, sheet.top + 10 + _PITCH * line, sheet.width - 28, RULED)
        for line, (number, game) in enumerate(self._listed):
            row = FRect(sheet.left, sheet.top + 10 + _PITCH * line, sheet.width, _PITCH)
            self._write(canvas, row, number, game)

    def _write(self, canvas: Canvas, row: FRect, number: int, game: PastGame) -> None:
        """The winners first, and in bold."""
        cells = [self._side(game, side) for side in range(len(game.sides))]
        winners, y = cells.pop(game.winner), row.centery
        canvas.text(str(number), TextStyle(16, RED_INK), (row.left + 30, y))
        canvas.text(winners, TextStyle(19, INK, "Bold"), (row.left + 58, y), "midleft", 320)
        canvas.text(",  ".join(cells), TextStyle(19, INK), (row.left + 392, y), "midleft", 420)
        if game.pollona:
            said, style = self.words("word.pollona.said"), TextStyle(19, RED_INK, "BoldItalic")
            canvas.text(said, style, (row.right - 18, y), "midright", 104)

    def _side(self, game: PastGame, side: int) -> str:
        names = [drawable(name) for name in game.sides[side]]
        you = next((seat for seat, name in enumerate(names) if name in UNNAMED), None)
        words = Translator(self.words.language, names, you)
        return f"{words('pad.side', seats=range(len(words.names)))} {game.scores[side]}"
