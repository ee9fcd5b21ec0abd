"""A night's next table: which game, who sits and who waits, and the way to end the night."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.profile.setup_editor import NightEditor
from game.saves.saved_games import SavedGameEntry
from game.storage.formats.preferences import CHOICES
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import shown_name
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.page import Footer, Page
from game.ui.scenes.night.summary import NightSummaryScene
from game.ui.scenes.people.people import WhoIsHereScene
from game.ui.scenes.setup.chairs import Chairs, Occasion
from game.ui.scenes.setup.house_rules import add_house_rules_button
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import BUTTON_WIDTH, CONTROL_HEIGHT, LABEL, LINE, NOTE, SMALL_LABEL

_WAITING_NAMED = 2  # the rest of the line is only counted


class NightScene(Page):
    """The set-up page of a night with friends. It offers to go on with an `unfinished` game."""

    def __init__(self, app: App, unfinished: SavedGameEntry | None = None) -> None:
        super().__init__(app)
        self._editor = NightEditor(app.profile)
        self._tonight, self._unfinished = app.profile.tonight, unfinished

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, tonight = self.words, self._tonight
        title = words("tonight.title", number=len(tonight.night.games) + 1)
        body, footer = self.add_frame(controls, canvas, title)
        left, right = row(body, [440, FILL])
        heights = [CONTROL_HEIGHT, CONTROL_HEIGHT, 76, 3 * LINE, FILL]
        games, seats, house_rules, waiting, only_play = column(left, heights, gap=16)
        labels = {game: words(f"game.{game}") for game in GAMES}
        add_buttons(controls, games, options_of(labels, self.rules.game, tonight.choose_game))
        if len(self.rules.seat_counts) > 1:
            counts = {n: words("setup.seat_count", count=n) for n in self.rules.seat_counts}
            add_buttons(
                controls, seats, options_of(counts, self.rules.seats, tonight.set_seat_count)
            )
        add_house_rules_button(self.app, controls, house_rules, self._editor)
        self._add_waiting(controls, waiting)
        self._add_only_play(controls, only_play)
        Chairs(self.app, tonight.table, tonight.set_table, Occasion.NIGHT).build(controls, right)
        self._add_footer(controls, footer)

    def _add_footer(self, controls: Controls, footer: Footer) -> None:
        app, words, unfinished = self.app, self.words, self._unfinished
        end, deal = row(footer.middle, 2, gap=20)
        footer.add_left(words("setup.back"), self.back)
        if self._tonight.has_begun:
            controls.button(words("over.end"), end, lambda: app.push(NightSummaryScene(app)))
        if unfinished is None or unfinished.night != self._tonight.night.game_in_play:
            footer.add_right(words("setup.deal"), app.navigator.start_tonight)
        elif _is_same_table(unfinished.setup, self._tonight.table):
            controls.button(words("tonight.deal_anew"), deal, app.navigator.start_tonight)
            footer.add_right(words("menu.continue"), partial(app.navigator.resume, unfinished))
        else:
            controls.button(words("menu.continue"), deal, partial(app.navigator.resume, unfinished))
            footer.add_right(words("setup.deal"), app.navigator.start_tonight)

    def _add_waiting(self, controls: Controls, rect: FRect) -> None:
        app, words, waiting = self.app, self.words, self._tonight.waiting
        line, button = row(rect, [FILL, BUTTON_WIDTH], gap=4)
        names = ", ".join(shown_name(words, person) for person in waiting[:_WAITING_NAMED])
        if len(waiting) > _WAITING_NAMED:
            names = words("tonight.and_more", names=names, count=len(waiting) - _WAITING_NAMED)
        text = words("tonight.waiting", names=names) if waiting else words("tonight.nobody_waits")
        controls.paragraph(text, SMALL_LABEL, line, "midleft")
        change = partial(app.push, WhoIsHereScene(app, done=lambda: None))
        controls.button(words("tonight.here"), centred(button, height=CONTROL_HEIGHT), change)

    def _add_only_play(self, controls: Controls, rect: FRect) -> None:
        app, words = self.app, self.words
        chosen = app.profile.preferences.only_play
        name, buttons, note = column(rect, [LINE, CONTROL_HEIGHT, FILL], gap=2)
        controls.label(words("preference.only_play.name"), LABEL, name)
        labels = {value: words(f"preference.only_play.{value}") for value in CHOICES["only_play"]}
        add_buttons(controls, buttons, options_of(labels, chosen, partial(app.prefer, "only_play")))
        controls.paragraph(words(f"preference.only_play.{chosen}_note"), NOTE, note)


def _is_same_table(one: Setup, other: Setup) -> bool:
    return one.rules == other.rules and not one.players_changed_in(other)
