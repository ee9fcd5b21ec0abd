"""Setting up a table: who plays, and by which house rules."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.levels import levels_for
from game.engine.rules import Rules
from game.engine.setup import PlayerKind, Regular
from game.profile.setup_editor import SetupEditor
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.players import Players, players_at
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.common.page import Page
from game.ui.scenes.setup.house_rules import HouseRulesScene, rule_choice
from game.ui.scenes.setup.partners import PartnersScene, teams
from game.ui.scenes.setup.pick_regular import tier_of
from game.ui.scenes.setup.seating import Occasion, Seating, seating_height
from game.ui.widgets.boxes import FILL, centred, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.reflow import wrapped_height
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import (
    BUTTON_WIDTH,
    CONTROL_HEIGHT,
    GAP,
    LABEL,
    LINE,
    NOTE,
    SCROLL_BAR_WIDTH,
    SMALL_BUTTON_TEXT,
    SMALL_LABEL,
    WIDE_GAP,
)

_SEATS_WIDTH, _LEVEL_NAME_WIDTH = 612, 120
_RULE_HEIGHT = LINE + CONTROL_HEIGHT + 8  # without its explanation


class TablePage(Page):
    """The base class of the pages with the seats on the left and the house rules on the right."""

    def __init__(self, app: App, editor: SetupEditor, occasion: Occasion) -> None:
        super().__init__(app)
        self.editor, self._occasion = editor, occasion
        self._rules = ScrollingGrid()

    @property
    def rules(self) -> Rules:
        return self.editor.setup.rules

    @property
    def players(self) -> Players:
        return players_at(self.app.profile, self.editor.named)

    def halves(self, body: FRect) -> list[FRect]:
        return row(body, [_SEATS_WIDTH, FILL], WIDE_GAP)

    def add_seats(self, controls: Controls, rect: FRect) -> FRect:
        """Returns the room that is left under them."""
        words, editor, rules, rest = self.words, self.editor, self.rules, rect
        if len(rules.seat_counts) > 1:
            line, rest = column(rest, [CONTROL_HEIGHT, FILL])
            counts = {count: words("menu.players", count=count) for count in rules.seat_counts}
            add_buttons(controls, line, options_of(counts, rules.seats, editor.set_seat_count))
        seats, rest = column(rest, [seating_height(rules.seats), FILL])
        Seating(self.app, editor.setup, editor.set_seats, self._occasion).build(controls, seats)
        if rules.has_partners:
            line, rest = column(rest, [2 * LINE + 6, FILL], gap=4)
            pairs, change = row(line, [FILL, BUTTON_WIDTH])
            two_lines = 1.7 * pairs.width  # less what is lost where it wraps
            sides = teams(self.players, self.app.canvas, SMALL_LABEL, two_lines)
            controls.paragraph(sides, SMALL_LABEL, pairs, "midleft")
            button = centred(change, height=CONTROL_HEIGHT)
            controls.button(words("partners.change"), button, self._pair_up, size=SMALL_BUTTON_TEXT)
        return rest

    def add_rules(self, controls: Controls, rect: FRect) -> None:
        """They scroll if their explanations take too many lines, as in large text."""
        words, editor = self.words, self.editor
        area, more = column(rect, [FILL, CONTROL_HEIGHT])
        notes = [rule_choice(words, editor, rule)[1] for rule in editor.main_rules]
        heights = (
            wrapped_height(self.app.canvas, note, NOTE, self._note_width(area)) for note in notes
        )
        height = _RULE_HEIGHT + max(heights, default=0)
        for rule, cell in self._rules.cells(controls, area, editor.main_rules, 1, height):
            self._add_rule(controls, cell, rule)
        if editor.other_rules:
            changed = len(editor.changed_other_rules)
            label = words("setup.more_changed" if changed else "setup.more", count=changed)
            controls.button(label, more, lambda: self.app.push(HouseRulesScene(self.app, editor)))

    def _note_width(self, area: FRect) -> float:
        return area.width - (SCROLL_BAR_WIDTH + GAP if self.app.canvas.large_text else 0)

    def _add_rule(self, controls: Controls, rect: FRect, rule: str) -> None:
        options, note = rule_choice(self.words, self.editor, rule)
        name, control, below = column(rect, [LINE + 3, CONTROL_HEIGHT, FILL], gap=2)
        controls.label(self.words(f"rule.{rule}.name"), LABEL, name.move_to(height=LINE))
        widest = max(self.app.canvas.text_width(each.label, SMALL_LABEL) for each in options)
        if len(options) * (widest + 2 * GAP) <= control.width:
            add_buttons(controls, control, options)
        else:
            controls.drop_down(control, options)
        controls.paragraph(note, NOTE, below)

    def _pair_up(self) -> None:
        self.app.push(PartnersScene(self.app, self.editor.ready_to_pair_up, self.editor.set_seats))


class SetupScene(TablePage):
    """The table for one person and the computer, or for the computer alone."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, SetupEditor(app.profile, game), Occasion.ALONE)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, setup = self.words, self.editor.setup
        title = words("setup.title", game=words(f"game.{setup.rules.game}"))
        body, footer = self.add_frame(controls, canvas, title)
        left, right = self.halves(body)
        self._add_player_notes(controls, self.add_seats(controls, left))
        self.add_rules(controls, right)

        footer.add_left(words("setup.back"), self.back)
        if seats := self.editor.named_computers:
            reminder = self.players.words("setup.still_computer", seats=seats)
            controls.paragraph(reminder, SMALL_LABEL, footer.middle, "center")
        else:
            controls.paragraph(words("setup.honest"), NOTE, footer.middle, "center")
        footer.add_right(words("setup.deal"), lambda: self.app.navigator.start_game(setup))

    def _add_player_notes(self, controls: Controls, rect: FRect) -> None:
        """How each of the computer players here plays or, with no regular here, each level."""
        words, seats = self.words, self.editor.setup.seats
        players: Sequence[PlayerKind] = levels_for(self.editor.game)
        if any(isinstance(seat.player, Regular) for seat in seats):
            players = list(dict.fromkeys(seat.player for seat in seats if not seat.is_human))
        lines = column(rect, [2 * LINE + 4] * len(players), gap=2)
        for player, line in zip(players, lines, strict=True):
            name, note = row(line, [_LEVEL_NAME_WIDTH, FILL])
            style = words(f"player.{player}_note")
            if isinstance(player, Regular):
                style = words("regulars.summary", tier=tier_of(words, player), style=style)
            controls.label(words(f"player.{player}"), SMALL_LABEL, name)
            controls.paragraph(style, NOTE, note, "midleft")
