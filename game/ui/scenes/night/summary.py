"""The night's summary: everyone who sat down, and every game."""

from pygame import FRect

from game.ai.regulars.listing import regular_named
from game.engine.variants import GAMES
from game.play.series import NightScore, Series
from game.storage.formats.series import PastGame
from game.text.translator import UNNAMED, Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GOLD, RED_INK, RULED
from game.ui.paint.text_sprites import drawable
from game.ui.players import draw_person, draw_regular, shown_name
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.page import Page, add_empty_message
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import BODY, CONTROL_HEIGHT, HEADING, LINE, NOTE, PAPER_BODY, PAPER_LABEL

_PLAYERS, _GAMES = "summary.players", "summary.each_game"
_PLAYER_HEIGHT, _GAME_HEIGHT, _MOST_WINNERS_NAMED = 96, 66, 2
_FEW, _HEIGHT_IF_FEW = 6, 134
_NAME_LENGTH = 14  # letters, where several names share a line
_NUMBER = PAPER_BODY._replace(colour=RED_INK)
_POLLONA = _NUMBER._replace(face="BoldItalic")


class NightSummaryScene(Page):
    """A tab for the players in order of games won, and a tab for the games.

    It sums up the night with friends, or else a `series` of rematches that is no part of one.
    """

    def __init__(self, app: App, series: Series | None = None) -> None:
        super().__init__(app)
        tonight = app.profile.tonight
        if series is None or tonight.includes(series):
            self._games, self._scores = tonight.night.games, tonight.scores()
            self._end = app.navigator.end_night
        else:
            self._games, self._scores = series.games, series.scores()
            self._end = app.navigator.main_menu
        self._tab, self._grid = _PLAYERS, ScrollingGrid()

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, self._title())
        tabs, rest = column(body, [CONTROL_HEIGHT, FILL], gap=20)
        labels = {tab: words(tab) for tab in (_PLAYERS, _GAMES)}
        add_buttons(controls, centred(tabs, 560), options_of(labels, self._tab, self._turn_to))
        if self._tab == _PLAYERS:
            height = _PLAYER_HEIGHT if len(self._scores) > _FEW else _HEIGHT_IF_FEW
            for each, cell in self._grid.cells(controls, rest, self._scores, 2, height):
                self._add_player(controls, cell, each)
        elif self._games:
            self._add_sheet(controls, rest)
        else:
            add_empty_message(controls, rest, words("summary.no_games"))
        if any(game.games > 1 for game in self._games):
            controls.paragraph(words("summary.pollona"), NOTE, footer.middle, "center")
        footer.add_left(words("summary.play_on"), self.back)
        footer.add_right(words("over.end"), self._end)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._grid = tab, ScrollingGrid()

    @property
    def _best(self) -> list[NightScore]:
        most = max((each.won for each in self._scores), default=0)
        best = [each for each in self._scores if each.won == most]
        return [] if best == self._scores else best

    def _title(self) -> str:
        best = self._best
        if len(best) > _MOST_WINNERS_NAMED:
            return self.words("summary.shared", count=len(best))
        words = self._words_for([each.who.name for each in best])
        return words("summary.best", seats=range(len(best))) if best else words("summary.even")

    def _add_player(self, controls: Controls, rect: FRect, player: NightScore) -> None:
        words, roster = self.words, self.app.profile.people.roster
        name, person_id = player.who
        person = roster.person(person_id, name)
        face, text = row(inset(rect, 20, 0), [rect.height, FILL], gap=16)
        line, won = column(centred(text, height=2 * LINE + 14), 2, gap=0)
        heading = HEADING._replace(colour=GOLD if player in self._best else CREAM)
        if not person_id and (regular := regular_named(name)):
            controls.picture(draw_regular, regular, face)
        else:
            controls.picture(draw_person, person, face)
        controls.label(shown_name(words, person), heading, line)
        facts = (
            words("summary.games", count=player.won),
            words("summary.played", count=player.played),
        )
        controls.label("  ·  ".join(facts), BODY, won)

    def _add_sheet(self, controls: Controls, sheet: FRect) -> None:
        controls.picture(draw_large_paper, sheet)
        numbered = list(enumerate(self._games, 1))
        lines = self._grid.cells(controls, inset(sheet, 16, 20), numbered, 1, _GAME_HEIGHT)
        for (number, game), line in lines:
            controls.picture(Canvas.rule, line.left, line.bottom + 4, line.width, RULED)
            self._add_game(controls, line, number, game)

    def _add_game(self, controls: Controls, line: FRect, number: int, game: PastGame) -> None:
        """Add a game's line, with the winners first and in bold."""
        sides = [self._side(game, side) for side in range(len(game.sides))]
        margin, players, facts = row(line, [44, FILL, 210])
        (winners, others), (kind, call) = column(players, 2, gap=0), column(facts, 2, gap=0)
        controls.label(str(number), _NUMBER, margin, "center")
        controls.label(sides.pop(game.winner), PAPER_LABEL, winners)
        controls.label(",  ".join(sides), PAPER_BODY, others)
        if game.game in GAMES:
            controls.label(self.words(f"game.{game.game}"), PAPER_BODY, kind, "midright")
        if game.pollona:
            controls.label(self.words("word.pollona.said"), _POLLONA, call, "midright")

    def _side(self, game: PastGame, side: int) -> str:
        words = self._words_for([who.name for who in game.sides[side]])
        return f"{words('pad.side', seats=range(len(words.names)))} {game.scores[side]}"

    def _words_for(self, names: list[str]) -> Translator:
        you = next((seat for seat, name in enumerate(names) if name in UNNAMED), None)
        return Translator(
            self.words.language, [drawable(name) for name in names], you, _NAME_LENGTH
        )
