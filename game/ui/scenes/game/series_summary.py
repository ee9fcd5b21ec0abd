"""The night's summary: who won most, and every game."""

from pygame import FRect

from game.play.series import Series
from game.storage.formats.series import PastGame
from game.text.translator import UNNAMED, Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, CREAM, GOLD, RED_INK, RULED
from game.ui.paint.text_sprites import drawable
from game.ui.players import Players
from game.ui.scenes.menus.page import Page
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import BODY, HEADING, LINE, PAPER_BODY, PAPER_LABEL, SCROLL_BAR_WIDTH

_GAMES_SHOWN, _SHEET_HEIGHT, _SHEET_WIDTH, _PLAYER_WIDTH = 6, 250, 940, 250
_NUMBER = PAPER_BODY._replace(colour=RED_INK)
_POLLONA = _NUMBER._replace(face="BoldItalic")


class SeriesSummaryScene(Page):
    """The players in order of games won, over a sheet with a line for each game."""

    def __init__(self, app: App, series: Series) -> None:
        super().__init__(app)
        self._players = Players(app.profile.language, series.setup)
        self._games, self._won = series.games, series.standings()
        self._position = ListPosition(_GAMES_SHOWN)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, most = self._players.words, max(self._won.values())
        best = [seat for seat, games in self._won.items() if games == most]
        title = words("night.even" if len(best) == len(self._won) else "night.best", seats=best)
        body, footer = self.add_frame(controls, canvas, title)
        players, games = column(body, [FILL, _SHEET_HEIGHT], gap=24)
        places = row(centred(players, _PLAYER_WIDTH * len(self._won)), len(self._won))
        for seat, place in zip(self._won, places, strict=True):
            self._add_player(controls, inset(place, 0, 10), seat, leads=seat in best)
        self._add_sheet(controls, centred(games, _SHEET_WIDTH))
        footer.add_left(words("setup.back"), self.back)
        footer.add_right(words("pause.main_menu"), self.app.navigator.main_menu)

    def _add_player(self, controls: Controls, rect: FRect, seat: int, *, leads: bool) -> None:
        players, words = self._players, self._players.words
        face, name, won = column(rect, [FILL, LINE + 8, LINE], gap=4)
        rim, ink = (GOLD, GOLD) if leads else (BRASS, CREAM)
        controls.picture(players.draw_face, seat, face.center, face.height / 2, rim)
        controls.label(words.full_names[seat], HEADING._replace(colour=ink), name, "center")
        controls.label(words("night.games", count=self._won[seat]), BODY, won, "center")

    def _add_sheet(self, controls: Controls, sheet: FRect) -> None:
        bar = sheet.move_to(left=sheet.right + 10, width=SCROLL_BAR_WIDTH)
        controls.scroll_bar(bar, self._position, len(self._games))
        controls.picture(draw_large_paper, sheet)
        lines = column(inset(sheet, 14, 10), _GAMES_SHOWN, gap=0)
        for line in lines[1:]:
            controls.picture(Canvas.rule, line.left, line.top, line.width, RULED)
        for index, line in zip(self._position.visible(len(self._games)), lines, strict=False):
            self._add_game(controls, line, index + 1, self._games[index])

    def _add_game(self, controls: Controls, line: FRect, number: int, game: PastGame) -> None:
        """The winners first, and in bold."""
        sides = [self._side(game, side) for side in range(len(game.sides))]
        margin, winners, others, call = row(line, [34, 320, FILL, 110])
        controls.label(str(number), _NUMBER, margin, "center")
        controls.label(sides.pop(game.winner), PAPER_LABEL, winners)
        controls.label(",  ".join(sides), PAPER_BODY, others)
        if game.pollona:
            controls.label(self.words("word.pollona.said"), _POLLONA, call, "midright")

    def _side(self, game: PastGame, side: int) -> str:
        names = [drawable(name) for name in game.sides[side]]
        you = next((seat for seat, name in enumerate(names) if name in UNNAMED), None)
        words = Translator(self.words.language, names, you)
        return f"{words('pad.side', seats=range(len(words.names)))} {game.scores[side]}"
