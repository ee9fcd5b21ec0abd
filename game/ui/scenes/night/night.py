"""Sitting down to a night's next game: who is here, where their tiles are, and what is played."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.engine.setup import Setup
from game.engine.variants import GAMES
from game.night.night import SHORT_GAME, Night
from game.profile.setup_editor import NightEditor
from game.saves.saved_games import SavedGameEntry
from game.text.names import abbreviated
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import shown_name
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.page import Footer, Page
from game.ui.scenes.night.summary import NightSummaryScene, open_past_night
from game.ui.scenes.people.person import PersonScene
from game.ui.scenes.phones.code_panel import CodePanel
from game.ui.scenes.phones.guest_list import GuestList
from game.ui.scenes.phones.phone_seats import news_in_words
from game.ui.scenes.setup.chairs import Chairs, Occasion
from game.ui.scenes.setup.house_rules import add_house_rules_button
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import (
    BODY,
    CONTROL_HEIGHT,
    LINE,
    NOTE,
    SMALL_BUTTON_TEXT,
    SMALL_LABEL,
    TERM,
)

_SIDE_WIDTH, _CHOICES_HEIGHT = 400, 60
_NEWS = TERM._replace(size=SMALL_LABEL.size)
_WAITING_NAMED, _NAME_LENGTH = 3, 12  # the rest of the line is only counted


class NightScene(Page):
    """The table on the left, and on the right the people or the code that their phones scan.

    It offers to go on with an `unfinished` game.
    """

    def __init__(self, app: App, unfinished: SavedGameEntry | None = None) -> None:
        super().__init__(app)
        profile = app.profile
        self._tonight, self._unfinished = profile.tonight, unfinished
        self._editor = NightEditor(profile)
        self._last_night: Night | None = None
        profile.phones.gather()
        if not self._tonight.has_begun:
            if last_time := self._tonight.here:
                self._tonight.set_people([each for each in last_time if not each.removed])
            profile.disk.run(self._tonight.past_nights, self._take_past_nights)
        self._guests = GuestList(app, is_a_night=True)
        self._code = CodePanel(app, show=profile.phones.are_in_use)

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, tonight = self.words, self._tonight
        title = words("tonight.title", number=len(tonight.night.games) + 1)
        body, footer = self.add_frame(controls, canvas, title)
        left, side = row(body, [FILL, _SIDE_WIDTH], gap=16)
        choices, chairs, below = column(left, [_CHOICES_HEIGHT, FILL, 2 * LINE], gap=0)
        self._add_side(controls, side)
        self._add_choices(controls, choices)
        Chairs(self.app, tonight.table, tonight.set_table, Occasion.NIGHT).build(controls, chairs)
        self._add_news(controls, below)
        self._add_footer(controls, footer)

    def update(self) -> None:
        self._code.update()
        super().update()

    def covered(self) -> None:
        self._code.covered()

    def back(self) -> None:
        self._code.close()
        if not self.app.profile.phones.has_a_game:
            self.app.profile.phones.close_game()
        super().back()

    def _add_side(self, controls: Controls, rect: FRect) -> None:
        words, code = self.words, self._code
        tabs, rest = column(rect, [CONTROL_HEIGHT, FILL], gap=8)
        labels = {False: words("phones.title"), True: words("phones.show_code")}
        add_buttons(controls, tabs, options_of(labels, code.is_wanted, code.want))
        if code.is_wanted:
            code.add(controls, rest)
            return
        people, new, how = column(rest, [FILL, CONTROL_HEIGHT, 2 * LINE + 4], gap=4)
        if self.app.profile.people.roster.named or self._tonight.here:
            self._guests.add(controls, people, self._tonight.table)
        else:
            controls.paragraph(words("tonight.nobody"), BODY, people, "center")
        add_someone = partial(PersonScene, self.app, None, added=self._tonight.join)
        controls.button(words("people.new"), new, lambda: self.app.push(add_someone()))
        controls.paragraph(words("tonight.how"), NOTE, how, "center")

    def _add_choices(self, controls: Controls, rect: FRect) -> None:
        words, tonight, rules = self.words, self._tonight, self.rules
        games, house_rules = row(rect, [FILL, 300])
        games = games.move_to(height=CONTROL_HEIGHT)
        seats = games.move_to(width=150).move(0, CONTROL_HEIGHT + 8)  # beside the far chair
        labels = {game: words(f"game.{game}") for game in GAMES}
        add_buttons(controls, games, options_of(labels, rules.game, tonight.choose_game))
        if len(rules.seat_counts) > 1:
            controls.name(seats, words("tonight.players"))
            counts = {count: str(count) for count in rules.seat_counts}
            add_buttons(controls, seats, options_of(counts, rules.seats, tonight.set_seat_count))
        add_house_rules_button(self.app, controls, house_rules, self._editor)

    def _add_news(self, controls: Controls, rect: FRect) -> None:
        """Say who is waiting and who has just sat down. With a line, offer shorter games."""
        profile, tonight = self.app.profile, self._tonight
        if tonight.night.short_games or (tonight.waiting and self.rules.target > SHORT_GAME):
            rect, button = row(rect, [FILL, 180])
            is_on = tonight.night.short_games
            controls.button(
                self.words("tonight.to", target=SHORT_GAME),
                centred(button, height=CONTROL_HEIGHT),
                partial(tonight.shorten_games, wanted=not is_on),
                ButtonStyle.CHOSEN if is_on else ButtonStyle.PLAIN,
                SMALL_BUTTON_TEXT,
            )
        news = news_in_words(profile, profile.phones.news)
        if tonight.waiting and self.app.canvas.text_width(news, _NEWS) <= rect.width:
            waiting, rect = column(rect, 2, gap=0)
            controls.label(self._who_waits(), SMALL_LABEL, waiting)
            controls.label(news, _NEWS, rect)
        else:
            controls.paragraph(news, _NEWS, rect, "midleft")

    def _who_waits(self) -> str:
        words, tonight = self.words, self._tonight
        short = abbreviated([shown_name(words, each) for each in tonight.here], _NAME_LENGTH)
        waiting = [
            name for name, who in zip(short, tonight.here, strict=True) if who in tonight.waiting
        ]
        names = ", ".join(waiting[:_WAITING_NAMED])
        if len(waiting) > _WAITING_NAMED:
            names = words("tonight.and_more", names=names, count=len(waiting) - _WAITING_NAMED)
        return words("tonight.waiting", names=names, count=len(waiting))

    def _add_footer(self, controls: Controls, footer: Footer) -> None:
        app, words, unfinished = self.app, self.words, self._unfinished
        end, deal = row(footer.middle, 2, gap=20)
        footer.add_left(words("setup.back"), self.back)
        if self._tonight.has_begun:
            controls.button(words("over.end"), end, lambda: app.push(NightSummaryScene(app)))
        elif last := self._last_night:
            controls.button(words("tonight.past"), end, partial(open_past_night, app, last))
        if unfinished is None or unfinished.night != self._tonight.night.game_in_play:
            if self._tonight.here:
                footer.add_right(words("setup.deal"), app.navigator.start_tonight)
            elif not self._code.is_wanted:
                footer.add_right(words("phones.show_code"), partial(self._code.want, True))
        elif _is_same_table(unfinished.setup, self._tonight.table):
            controls.button(words("tonight.deal_anew"), deal, app.navigator.start_tonight)
            footer.add_right(words("menu.continue"), partial(app.navigator.resume, unfinished))
        else:
            controls.button(words("menu.continue"), deal, partial(app.navigator.resume, unfinished))
            footer.add_right(words("setup.deal"), app.navigator.start_tonight)

    def _take_past_nights(self, nights: list[Night]) -> None:
        self._last_night = next(iter(nights), None)
        self.app.rebuild()


def _is_same_table(one: Setup, other: Setup) -> bool:
    return one.rules == other.rules and not one.players_changed_in(other)
