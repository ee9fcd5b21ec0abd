"""The summary of a night, tonight's or an earlier one: who won, its moments, and every game."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.engine.variants import GAMES
from game.night.moments import Moment
from game.night.night import Night
from game.play.series import Series
from game.storage.formats.series import PastGame
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import RED_INK, RULED
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.dialogs import NoticeScene
from game.ui.scenes.common.file_dialogs import SaveAsScene
from game.ui.scenes.common.page import Footer, Page, add_empty_message
from game.ui.scenes.night import keepsake
from game.ui.scenes.night.story import PLAYER_HEIGHT, Story
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    LABEL,
    LINE,
    NOTE,
    PAPER_BODY,
    PAPER_LABEL,
    SMALL_BUTTON_TEXT,
)

_NIGHT, _GAMES = "summary.night", "summary.each_game"
_GAME_HEIGHT, _MOMENT_HEIGHT = 66, 104
_NUMBER = PAPER_BODY._replace(colour=RED_INK)
_POLLONA = _NUMBER._replace(face="BoldItalic")


def open_past_night(app: App, night: Night) -> None:
    """Show the summary of one of `Tonight.past_nights`."""
    app.push(NightSummaryScene(app, past=night))


class NightSummaryScene(Page):
    """A tab for the night as a whole, and a tab for its games.

    It sums up the night with friends, a `past` one, or a `series` of rematches outside any night.
    """

    def __init__(self, app: App, series: Series | None = None, past: Night | None = None) -> None:
        super().__init__(app)
        tonight = app.profile.tonight
        self._series = None if series is None or tonight.includes(series) else series
        self._is_looking_back = past is not None
        self._nights: list[Night] = []  # the latest first
        self._turn_to_night(past or tonight.night)
        if past:
            app.profile.disk.ask(tonight.past_nights, self._take_nights)

    @property
    def _story(self) -> Story:
        profile, night, series = self.app.profile, self._night, self._series
        language, roster = profile.language, profile.people.roster
        if series:
            return Story(language, roster, series.games, series.scores())
        return Story(language, roster, night.games, profile.tonight.scores(night), night.day)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, story = self.words, self._story
        body, footer = self.add_frame(controls, canvas, story.title)
        top, rest = column(body, [CONTROL_HEIGHT, FILL], gap=14)
        dateline, tabs = row(top, [FILL, 400])
        controls.label(story.dateline, LABEL, dateline)
        labels = {tab: words(tab) for tab in (_NIGHT, _GAMES)}
        add_buttons(controls, tabs, options_of(labels, self._tab, self._turn_to_tab))
        if self._tab == _NIGHT:
            self._add_night(controls, rest, story)
        elif story.games:
            self._add_sheet(controls, rest, story)
        else:
            add_empty_message(controls, rest, words("summary.no_games"))
        self._add_footer(controls, footer, story)

    def _add_footer(self, controls: Controls, footer: Footer, story: Story) -> None:
        words, navigator = self.words, self.app.navigator
        save = partial(self._save_picture, story)
        if not self._is_looking_back:
            footer.add_left(words("summary.play_on"), self.back)
            controls.button(
                words("summary.save"), centred(footer.middle, 280), save if story.games else None
            )
            footer.add_right(
                words("over.end"), navigator.main_menu if self._series else navigator.end_night
            )
            return
        footer.add_left(words("setup.back"), self.back)
        ids = [night.night_id for night in self._nights]
        at = ids.index(self._night.night_id) if self._night.night_id in ids else -2
        steps = (("summary.earlier", at + 1), ("summary.later", at - 1))
        for (key, index), rect in zip(steps, row(footer.middle, 2), strict=True):
            is_there = 0 <= index < len(ids)
            turn = partial(self._turn_to_night, self._nights[index]) if is_there else None
            controls.button(words(key), rect, turn)
        footer.add_right(words("summary.save"), save, ButtonStyle.PLAIN)

    def _add_night(self, controls: Controls, rect: FRect, story: Story) -> None:
        widths = [FILL, 340, *([410] if self._moments else [])] if story.games else 1
        players, *others = row(rect, widths, gap=16)
        columns = 1 if self._moments else 2
        for player, cell in self._grid.cells(
            controls, players, story.scores, columns, PLAYER_HEIGHT
        ):
            controls.picture(story.draw_player, cell, player)
        if others:
            controls.picture(story.draw_tables, others[0])
        if story.games and self._moments:
            cards = column(others[1], [_MOMENT_HEIGHT] * len(self._moments), gap=8)
            for moment, card in zip(self._moments, cards, strict=True):
                controls.picture(story.draw_moment, card, moment)
                button = FRect(0, 0, 100, 32).move_to(topright=(card.right - 5, card.top + 4))
                controls.name(card, self.words(f"moment.{moment.kind}.title"))
                press = partial(self._replay, moment)
                controls.button(self.words("summary.replay"), button, press, size=SMALL_BUTTON_TEXT)

    def _add_sheet(self, controls: Controls, rect: FRect, story: Story) -> None:
        sheet, note = column(rect, [FILL, LINE], gap=4)
        controls.picture(draw_large_paper, sheet)
        numbered = list(enumerate(story.games, 1))
        lines = self._grid.cells(controls, inset(sheet, 16, 20), numbered, 1, _GAME_HEIGHT)
        for (number, game), line in lines:
            controls.picture(Canvas.rule, line.left, line.bottom + 4, line.width, RULED)
            self._add_game(controls, line, number, game, story)
        if any(game.games > 1 for game in story.games):
            controls.label(self.words("summary.pollona"), NOTE, note, "center")

    def _add_game(
        self, controls: Controls, line: FRect, number: int, game: PastGame, story: Story
    ) -> None:
        """Add a game's line, with the winners first and in bold."""
        scored = zip(game.sides, game.scores, strict=True)
        sides = [f"{story.names_of(side)} {points}" for side, points in scored]
        margin, players, facts = row(line, [44, FILL, 210])
        (winners, others), (kind, call) = column(players, 2, gap=0), column(facts, 2, gap=0)
        controls.label(str(number), _NUMBER, margin, "center")
        controls.label(sides.pop(game.winner), PAPER_LABEL, winners)
        controls.label(",  ".join(sides), PAPER_BODY, others)
        if game.game in GAMES:
            controls.label(self.words(f"game.{game.game}"), PAPER_BODY, kind, "midright")
        if game.pollona:
            controls.label(self.words("word.pollona.said"), _POLLONA, call, "midright")

    def _turn_to_tab(self, tab: str) -> None:
        self._tab, self._grid = tab, ScrollingGrid()

    def _turn_to_night(self, night: Night) -> None:
        self._night, self._moments = night, list[Moment]()
        self._turn_to_tab(_NIGHT)
        if self._series is None and night.games:
            profile = self.app.profile
            profile.disk.ask(partial(profile.tonight.moments, night.night_id), self._take_moments)

    def _take_moments(self, moments: list[Moment]) -> None:
        self._moments = moments
        self.app.rebuild()

    def _take_nights(self, nights: list[Night]) -> None:
        self._nights = nights
        self.app.rebuild()

    def _replay(self, moment: Moment) -> None:
        self.app.navigator.review_from(moment.replay, moment.seat, moment.hand, moment.step)

    def _save_picture(self, story: Story) -> None:
        app, words = self.app, self.words
        write = partial(keepsake.save_picture, keepsake.keepsake(story, self._moments))

        def done(path: Path) -> None:
            app.replace(NoticeScene(app, words("summary.saved", file=path)))

        name = f"{words('title')} {self._night.day or app.profile.now().date()}"
        app.push(SaveAsScene(app, "summary.save", keepsake.SUFFIX, name, write, done))
