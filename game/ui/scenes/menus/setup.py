"""Setting up a table: who plays, and by which house rules."""

from pygame import FRect

from game.engine.rules import Rules
from game.engine.setup import HUMAN
from game.profile.setup_editor import SetupEditor
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import Players
from game.ui.scenes.menus.choices import CHOICE_HEIGHT, add_buttons, options_of
from game.ui.scenes.menus.house_rules import HouseRulesScene, add_rule
from game.ui.scenes.menus.page import Page
from game.ui.scenes.menus.partners import PartnersScene, teams
from game.ui.scenes.menus.seating import Seating, player_kinds, seating_height
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import (
    BUTTON_WIDTH,
    CONTROL_HEIGHT,
    LABEL,
    LINE,
    NOTE,
    SMALL_BUTTON_TEXT,
    SMALL_LABEL,
    TERM,
    WIDE_GAP,
)

_SEATS_WIDTH, _LEVEL_NAME_WIDTH = 612, 104


class SetupScene(Page):
    """The seats on the left, and the main house rules on the right."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self._editor = SetupEditor(app.profile, game)

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, profile, setup = self.words, self.app.profile, self._editor.setup
        title = words("setup.title", game=words(f"game.{setup.rules.game}"))
        body, footer = self.add_frame(controls, canvas, title)
        players = Players(words.language, profile.named(setup))
        left, right = row(body, [_SEATS_WIDTH, FILL], WIDE_GAP)
        self._add_seats(controls, left, players)
        self._add_rules(controls, right)

        footer.add_left(words("setup.back"), self.back)
        if seats := self._editor.named_computers:
            reminder = players.words("setup.still_computer", seats=seats)
            controls.paragraph(reminder, TERM, footer.middle, "center")
        else:
            controls.paragraph(words("setup.honest"), NOTE, footer.middle, "center")
        footer.add_right(words("setup.deal"), lambda: self.app.navigator.start_game(setup))

    def _add_seats(self, controls: Controls, rect: FRect, players: Players) -> None:
        words, profile, rules = self.words, self.app.profile, self.rules
        heading, rest = column(rect, [LINE, FILL], gap=1)
        controls.label(words("setup.seats"), LABEL, heading)
        if len(rules.seat_counts) > 1:
            line, rest = column(rest, [CONTROL_HEIGHT, FILL])
            counts = {count: words("menu.players", count=count) for count in rules.seat_counts}
            add_buttons(
                controls, line, options_of(counts, rules.seats, self._editor.set_seat_count)
            )
        seats, rest = column(rest, [seating_height(rules.seats), FILL])
        Seating(profile, self._editor.setup, profile.remember).build(controls, seats)
        if rules.has_partners:
            line, rest = column(rest, [CONTROL_HEIGHT, FILL])
            pairs, change = row(line, [FILL, BUTTON_WIDTH])
            controls.paragraph(teams(players), SMALL_LABEL, pairs, "midleft")
            controls.button(words("partners.change"), change, self._pair_up, size=SMALL_BUTTON_TEXT)
        self._add_level_notes(controls, rest)

    def _add_level_notes(self, controls: Controls, rect: FRect) -> None:
        kinds = player_kinds(self._editor.game)
        heights = [2 * LINE if kind == HUMAN else LINE for kind in kinds]
        for kind, line in zip(kinds, column(rect, heights, gap=4), strict=True):
            name, note = row(line, [_LEVEL_NAME_WIDTH, FILL])
            controls.label(self.words(f"player.{kind}"), SMALL_LABEL, name)
            controls.paragraph(self.words(f"player.{kind}_note"), NOTE, note, "midleft")

    def _add_rules(self, controls: Controls, rect: FRect) -> None:
        words, editor = self.words, self._editor
        *cells, more = column(rect, [*[CHOICE_HEIGHT] * len(editor.main_rules), CONTROL_HEIGHT])
        for rule, cell in zip(editor.main_rules, cells, strict=True):
            add_rule(controls, cell, words, editor, rule)
        if editor.other_rules:
            changed = len(editor.changed_other_rules)
            label = words("setup.more_changed" if changed else "setup.more", count=changed)
            controls.button(label, more, lambda: self.app.push(HouseRulesScene(self.app, editor)))

    def _pair_up(self) -> None:
        app = self.app
        app.push(PartnersScene(app, self._editor.ready_to_pair_up, app.profile.remember))
