"""A person's record: the one page for all that they have done here."""

from enum import StrEnum, auto
from functools import partial

from pygame import FRect

from game.engine.variants import GAMES
from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import draw_at_the_window, shown_name
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.indexed_page import IndexedPage
from game.ui.scenes.people.person import PersonScene, offer_of
from game.ui.scenes.people.pick import PickScene
from game.ui.scenes.record.figures import add_figures
from game.ui.scenes.record.level import LevelSheet, add_judging
from game.ui.scenes.record.rivals import add_friends, add_rivals
from game.ui.scenes.saves.saved_games import SavedGamesTab
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.paper import draw_large_paper
from game.ui.widgets.theme import CONTROL_HEIGHT, SMALL_BUTTON_TEXT

_SIDE_WIDTH, _FIGURE_HEIGHT = 240, 240


class Topic(StrEnum):
    """What one tab of the record is about."""

    LEVEL = auto()
    RIVALS = auto()
    GAMES = auto()
    FIGURES = auto()


class RecordScene(IndexedPage):
    """The person on the left, and a tab for each topic. It follows the judge as it works."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        profile = app.profile
        self._someone, self._topic = profile.tables.solo_player, Topic.LEVEL
        self._game = profile.tables.game
        self._saved_games = SavedGamesTab(self)
        self._built_for = profile.judging.backlog.changes

    def build(self, controls: Controls, canvas: Canvas) -> None:
        profile, words = self.app.profile, self.words
        person = profile.people.roster.at(self._someone.seat)  # they may have been changed since
        self._built_for = profile.judging.backlog.changes
        key = "record.of" if person.name else "menu.record"
        body, footer = self.add_frame(controls, canvas, words(key, name=shown_name(words, person)))
        side, rest = row(body, [_SIDE_WIDTH, FILL], gap=20)
        tabs, sheet = column(rest, [CONTROL_HEIGHT + 4, FILL])
        topics = {topic: words(f"record.{topic}") for topic in Topic}
        add_buttons(controls, tabs, options_of(topics, self._topic, self._turn_to))
        foot = footer.middle.union(footer.right)
        if self._topic is Topic.GAMES:
            self._saved_games.build(controls, sheet, footer)
        else:
            self._add_sheet(controls, sheet, foot, person)
        self._add_side(controls, side, person)
        footer.add_left(words("setup.back"), self.back)

    def update(self) -> None:
        if self.app.profile.judging.backlog.changes != self._built_for:
            self.app.rebuild()
        super().update()

    def _add_sheet(self, controls: Controls, sheet: FRect, foot: FRect, person: Person) -> None:
        app, profile = self.app, self.app.profile
        controls.picture(draw_large_paper, sheet)
        is_indexing = self.add_progress(controls, foot)
        if self._topic is Topic.RIVALS:
            if standings := self.read(profile.challenges.standings, person):
                add_rivals(controls, sheet, self.words, list(standings.values()))
            if not is_indexing:
                add_friends(app, controls, foot, person)
            return
        progress = self.read(profile.judging.hands.progress, person, self._game)
        if progress is None or (progress.person, progress.game) != (person, self._game):
            return
        if self._topic is Topic.LEVEL:
            LevelSheet(app, controls, progress).add(sheet)
        elif (totals := self.read(profile.people.totals, person)) is not None:
            add_figures(controls, sheet, self.words, totals[self._game], progress.report)
        if not is_indexing:
            add_judging(app, controls, foot, progress)

    def _add_side(self, controls: Controls, rect: FRect, person: Person) -> None:
        app, words = self.app, self.words
        heights = [
            _FIGURE_HEIGHT,
            CONTROL_HEIGHT,
            CONTROL_HEIGHT,
            FILL,
            *[CONTROL_HEIGHT] * len(GAMES),
            8,
        ]
        figure, change, others, _, *games, _ = column(rect, heights, gap=8)
        controls.picture(draw_at_the_window, person, figure)
        edit = partial(app.push, PersonScene(app, person))
        controls.button(words("record.change"), change, edit, size=SMALL_BUTTON_TEXT)
        offer = offer_of(app, app.profile.people.roster.listed, self._take)
        pick = partial(app.push, PickScene(app, words("record.whose"), offer))
        controls.button(words("record.others"), others, pick, size=SMALL_BUTTON_TEXT)
        if self._topic in (Topic.LEVEL, Topic.FIGURES):
            labels = {game: words(f"game.{game}") for game in GAMES}
            for option, place in zip(
                options_of(labels, self._game, self._choose_game), games, strict=True
            ):
                add_buttons(controls, place, [option])

    def _take(self, person: Person) -> None:
        self._someone = person

    def _choose_game(self, game: str) -> None:
        self._game = game

    def _turn_to(self, topic: Topic) -> None:
        self._topic = topic
        if topic is Topic.GAMES:
            self.app.profile.disk.run(self.app.profile.indexer.refresh)
