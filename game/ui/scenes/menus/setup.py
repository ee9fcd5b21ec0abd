"""Setting up a table: who plays, and by which house rules. Every change is remembered."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.ai.levels import default_level, levels_for
from game.engine.rules import Rules, RuleValue
from game.engine.setup import HUMAN, Seat, Setup
from game.text.translator import SPARE_NAMES
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, GOLD
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import Players
from game.ui.scenes.menus.page import (
    LEFT,
    NAME,
    NOTE,
    ROW,
    TOP,
    Page,
    add_choices,
    add_row,
    draw_row,
    in_two_columns,
)
from game.ui.scenes.menus.partners import PartnersScene, teams
from game.ui.scenes.menus.seating import Seating
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls

UP_FRONT = ("target", "first_opener", "next_opener", "tranca_tie", "blocked")

_SEATS_WIDTH, _RULES_LEFT, _RULES_WIDTH = 612, 712, 498
_TERM = TextStyle(16, CREAM, "Bold")


class RulesPage(Page):
    """What the two pages of set-up share."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game

    @property
    def setup(self) -> Setup:
        return self.app.profile.setup_for(self.game)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def folded(self) -> list[str]:
        return [rule for rule in self.setup.rules.choices if rule not in UP_FRONT]

    def change(self, setup: Setup) -> None:
        self.app.profile.remember(setup)
        self.app.rebuild()

    def set_rules(self, changes: dict[str, RuleValue]) -> None:
        self.change(replace(self.setup, rules=self.setup.rules.with_house_rules(changes)))

    def build_rule(self, rule: str, row: FRect) -> None:
        rules = self.setup.rules
        chosen = rules.house_rules()[rule]
        options = [
            (self._label(rule, value), value == chosen, partial(self.set_rules, {rule: value}))
            for value in rules.choices[rule]
        ]
        add_row(self.app, row, options)

    def draw_rule(self, canvas: Canvas, rule: str, row: FRect) -> None:
        value = self.setup.rules.house_rules()[rule]
        note = "rule.target.note" if rule == "target" else f"rule.{rule}.{str(value).lower()}_note"
        draw_row(canvas, row, self.words(f"rule.{rule}.name"), self.words(note))

    def title(self, key: str) -> str:
        return self.words(key, game=self.words(f"game.{self.game}"))

    def _label(self, rule: str, value: RuleValue) -> str:
        return str(value) if rule == "target" else self.words(f"rule.{rule}.{str(value).lower()}")


class SetupScene(RulesPage):
    def __init__(self, app: App, game: str) -> None:
        super().__init__(app, game)
        self._seating = Seating(app, self.setup, app.profile.remember)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        setup, words, at = self.setup, self.words, canvas.on_page
        if len(counts := setup.rules.seat_counts) > 1:
            options = [
                (words("menu.players", count=n), n == setup.rules.seats, partial(self._seat, n))
                for n in counts
            ]
            add_choices(self.app, at(LEFT, TOP + 27, _SEATS_WIDTH, 38), options)
        self._seating.setup = setup
        self._seating.build(self._seat_row(canvas, 0))
        if setup.rules.has_partners:
            row = self._seat_row(canvas, setup.rules.seats)
            rect = FRect(row.right - 200, row.top, 200, row.height)
            controls.button(words("partners.change"), rect, self._pair_up, size=16)
        for rule, row in self._rule_rows(canvas):
            self.build_rule(rule, row)
        if self.folded:
            chosen, usual = setup.rules.house_rules(), type(setup.rules)().house_rules()
            changed = sum(chosen[rule] != usual[rule] for rule in self.folded)
            label = words("setup.more_changed", count=changed) if changed else words("setup.more")
            controls.button(
                label,
                at(_RULES_LEFT, TOP + 4 * ROW + 14, _RULES_WIDTH, 44),
                self._unfold,
                size=17,
            )
        controls.button(words("setup.back"), at(LEFT, 612, 180, 56), self.back)
        controls.button(
            words("setup.deal"), at(930, 612, 280, 56), self._deal, ButtonStyle.MAIN, 24
        )

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, self.title("setup.title"))
        rules, words = self.setup.rules, self.words
        heading = canvas.on_page(LEFT, TOP + 12, 0, 0).topleft
        canvas.text(words("setup.seats"), NAME, heading, "midleft", 186)
        self._seating.draw(canvas, self._seat_row(canvas, 0))
        row = self._seat_row(canvas, rules.seats)
        if rules.has_partners:
            pairs = teams(Players(words.language, self.app.profile.named(self.setup)))
            canvas.paragraph(pairs, _TERM, FRect(row.topleft, (row.width - 210, 44)), "midleft")
        y = row.top + (58 if rules.has_partners else 8)
        for who in (HUMAN, *levels_for(self.game)):
            canvas.text(words(f"player.{who}"), _TERM, (row.left, y), "topleft", 104)
            beside = FRect(row.left + 112, y, row.width - 112, 48 if who == HUMAN else 27)
            y = canvas.paragraph(words(f"player.{who}_note"), NOTE, beside).bottom + 4
        foot = canvas.on_page(270, 610, 640, 60)
        if seats := self._named_computers():
            names = Players(words.language, self.app.profile.named(self.setup)).words
            reminder = names("setup.still_computer", seats=seats)
            canvas.paragraph(reminder, TextStyle(18, GOLD, "Bold"), foot, "center")
        else:
            canvas.paragraph(words("setup.honest"), NOTE, foot, "center")
        for rule, row in self._rule_rows(canvas):
            self.draw_rule(canvas, rule, row)

    def _named_computers(self) -> list[int]:
        """Seats that may have been meant for a friend."""
        seats = enumerate(self.setup.seats)
        return [n for n, seat in seats if not seat.is_human and seat.name not in ("", *SPARE_NAMES)]

    def _seat_row(self, canvas: Canvas, number: int) -> FRect:
        top = TOP + (27 if len(self.setup.rules.seat_counts) == 1 else 100)
        return canvas.on_page(LEFT, top + Seating.PITCH * number, _SEATS_WIDTH, 44)

    def _rule_rows(self, canvas: Canvas) -> list[tuple[str, FRect]]:
        shown = [rule for rule in UP_FRONT if rule in self.setup.rules.choices]
        return [
            (rule, canvas.on_page(_RULES_LEFT, TOP + ROW * place, _RULES_WIDTH, ROW))
            for place, rule in enumerate(shown)
        ]

    def _seat(self, count: int) -> None:
        seats = (*self.setup.seats, *[Seat("", default_level(self.game))] * count)[:count]
        self.change(Setup(replace(self.setup.rules, seats=count), seats))

    def _pair_up(self) -> None:
        # Someone with no name has the seat's, so names are fixed before anyone changes seats.
        named = self.app.profile.named(self.setup)
        if (you := named.you) is not None:
            named = named.with_seat(you, self.setup.seats[you])
        self.app.push(PartnersScene(self.app, named, self.change))

    def _unfold(self) -> None:
        self.app.push(HouseRulesScene(self.app, self.game))

    def _deal(self) -> None:
        self.app.navigator.start_game(self.setup)


class HouseRulesScene(RulesPage):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        for rule, row in self._rule_rows(canvas):
            self.build_rule(rule, row)
        usual = type(self.setup.rules)().house_rules()
        reset = partial(self.set_rules, {rule: usual[rule] for rule in self.folded})
        controls.button(self.words("setup.defaults"), canvas.on_page(LEFT, 612, 240, 56), reset)
        self.add_done(canvas)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, self.title("setup.house_rules"))
        for rule, row in self._rule_rows(canvas):
            self.draw_rule(canvas, rule, row)

    def _rule_rows(self, canvas: Canvas) -> list[tuple[str, FRect]]:
        return [(rule, in_two_columns(canvas, place, 5)) for place, rule in enumerate(self.folded)]
