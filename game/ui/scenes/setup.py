"""Setting up a table: who plays, and by which house rules. Every change is remembered."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.engine.rules import RuleValue
from game.play.club import DEFAULT_LEVEL
from game.play.computers import LEVELS
from game.storage.setup import HUMAN, Seat, Setup
from game.ui.app import App, Scene
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CREAM, SIDES
from game.ui.paint.lettering import Style
from game.ui.scenes.dialogs import TITLE, tell_notices
from game.ui.scenes.pages import (
    LEFT,
    NAME,
    NOTE,
    ROW,
    TOP,
    add_choices,
    add_row,
    draw_room,
    draw_row,
    in_two_columns,
)
from game.ui.scenes.playing import sit_down

UP_FRONT = ("target", "first_opener", "next_opener", "tranca_tie", "blocked")

_SEATS_WIDTH, _PLAYERS_LEFT, _RULES_LEFT, _RULES_WIDTH = 612, 186, 712, 498
_TERM = Style(16, CREAM, "Bold")


class RulesPage(Scene):
    """What the two pages of set-up share."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game

    @property
    def setup(self) -> Setup:
        return self.app.club.setup_for(self.game)

    @property
    def folded(self) -> list[str]:
        return [rule for rule in self.setup.rules.choices if rule not in UP_FRONT]

    def update(self) -> None:
        tell_notices(self.app)

    def change(self, setup: Setup) -> None:
        self.app.club.remember(setup)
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

    def draw_page(self, canvas: Canvas, title: str) -> None:
        draw_room(canvas)
        text = self.words(title, game=self.words(f"game.{self.game}"))
        canvas.text(text, TITLE, (canvas.page.centerx, canvas.page.top + 70), width=1100)

    def _label(self, rule: str, value: RuleValue) -> str:
        return str(value) if rule == "target" else self.words(f"rule.{rule}.{str(value).lower()}")


class SetupScene(RulesPage):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        setup, words, at = self.setup, self.words, canvas.on_page
        if len(counts := setup.rules.seat_counts) > 1:
            options = [
                (words("menu.players", count=n), n == setup.rules.seats, partial(self._seat, n))
                for n in counts
            ]
            add_choices(self.app, at(LEFT, TOP + 27, _SEATS_WIDTH, 38), options)
        rows = [self._seat_row(canvas, number) for number in range(setup.rules.seats)]
        # The names first, so that Tab goes from one to the next.
        for number, (seat, row) in enumerate(zip(setup.seats, rows, strict=True)):
            hint = self.app.club.default_name(setup, number)
            field = FRect(row.left + 28, row.top, _PLAYERS_LEFT - 36, row.height)
            controls.field(seat.name, hint, field, partial(self._rename, number))
        for number, (seat, row) in enumerate(zip(setup.seats, rows, strict=True)):
            players = [
                (words(f"player.{who}"), who == seat.player, partial(self._give, number, who))
                for who in (HUMAN, *LEVELS)
            ]
            add_choices(self.app, self._players_part(row), players)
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
        controls.button(words("setup.deal"), at(930, 612, 280, 56), self._deal, Look.MAIN, 24)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "setup.title")
        rules, words = self.setup.rules, self.words
        canvas.text(words("setup.seats"), NAME, canvas.on_page(LEFT, TOP, 0, 0).topleft, "topleft")
        for number in range(rules.seats):
            row = self._seat_row(canvas, number)
            canvas.disc((row.left + 9, row.centery), 9, SIDES[rules.side_of(number)])
        first = self._players_part(self._seat_row(canvas, 0))
        canvas.text(words("setup.computer"), NOTE, (first.centerx + 40, first.top - 14))
        y = row.bottom + 14
        if rules.has_partners:
            canvas.text(words("setup.partners"), NOTE, (row.left, y), "topleft", row.width)
            y += 44
        for who in (HUMAN, *LEVELS):
            canvas.text(words(f"player.{who}"), _TERM, (row.left, y), "topleft")
            beside = FRect(row.left + 100, y, row.width - 100, 60)
            y = canvas.paragraph(words(f"player.{who}_note"), NOTE, beside).bottom + 4
        canvas.text(words("setup.honest"), NOTE, canvas.on_page(590, 640, 0, 0).center, width=640)
        for rule, row in self._rule_rows(canvas):
            self.draw_rule(canvas, rule, row)

    def _seat_row(self, canvas: Canvas, number: int) -> FRect:
        top = TOP + (27 if len(self.setup.rules.seat_counts) == 1 else 100)
        return canvas.on_page(LEFT, top + 52 * number, _SEATS_WIDTH, 44)

    def _players_part(self, row: FRect) -> FRect:
        return FRect(row.left + _PLAYERS_LEFT, row.top, row.width - _PLAYERS_LEFT, row.height)

    def _rule_rows(self, canvas: Canvas) -> list[tuple[str, FRect]]:
        shown = [rule for rule in UP_FRONT if rule in self.setup.rules.choices]
        return [
            (rule, canvas.on_page(_RULES_LEFT, TOP + ROW * place, _RULES_WIDTH, ROW))
            for place, rule in enumerate(shown)
        ]

    def _with_seat(self, number: int, seat: Seat) -> Setup:
        seats = self.setup.seats
        return replace(self.setup, seats=(*seats[:number], seat, *seats[number + 1 :]))

    def _rename(self, number: int, name: str) -> None:
        # No rebuilding, which would take the cursor out of the field.
        self.app.club.remember(
            self._with_seat(number, replace(self.setup.seats[number], name=name))
        )

    def _give(self, number: int, player: str) -> None:
        self.change(self._with_seat(number, replace(self.setup.seats[number], player=player)))

    def _seat(self, count: int) -> None:
        seats = (*self.setup.seats, *[Seat("", DEFAULT_LEVEL)] * count)[:count]
        self.change(Setup(replace(self.setup.rules, seats=count), seats))

    def _unfold(self) -> None:
        self.app.push(HouseRulesScene(self.app, self.game))

    def _deal(self) -> None:
        sit_down(self.app, self.app.club.start(self.setup))


class HouseRulesScene(RulesPage):
    def build(self, controls: Controls, canvas: Canvas) -> None:
        for rule, row in self._rule_rows(canvas):
            self.build_rule(rule, row)
        usual = type(self.setup.rules)().house_rules()
        reset = partial(self.set_rules, {rule: usual[rule] for rule in self.folded})
        controls.button(self.words("setup.defaults"), canvas.on_page(LEFT, 612, 240, 56), reset)
        done = canvas.on_page(930, 612, 280, 56)
        controls.button(self.words("setup.fold"), done, self.back, Look.MAIN, 24)

    def draw(self, canvas: Canvas) -> None:
        self.draw_page(canvas, "setup.house_rules")
        for rule, row in self._rule_rows(canvas):
            self.draw_rule(canvas, rule, row)

    def _rule_rows(self, canvas: Canvas) -> list[tuple[str, FRect]]:
        return [(rule, in_two_columns(canvas, place, 5)) for place, rule in enumerate(self.folded)]
