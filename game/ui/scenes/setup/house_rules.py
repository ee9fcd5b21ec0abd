"""Choosing a table's house rules."""

from functools import partial

from pygame import FRect

from game.engine.rules import Rules
from game.profile.setup_editor import SetupEditor
from game.text.rulebook import rule_key
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.choices import (
    add_buttons,
    add_captions,
    add_choice,
    choice_cells,
    options_of,
)
from game.ui.scenes.common.page import Page
from game.ui.widgets.boxes import FILL, centred, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition, MenuOption
from game.ui.widgets.theme import CONTROL_HEIGHT

_MOST_WITHOUT_TABS = 8
_MAIN, _SCORING, _PLAYING = "setup.main", "setup.scoring", "setup.playing"
# Any rule that isn't here is about playing. The first tab has those that tables most differ on.
_TABS = {
    _MAIN: ("target", "first_opener", "next_opener", "tranca_tie", "blocked"),
    _SCORING: (
        *("tranca_count", "score", "salida_bonus"),
        *("capicua", "capicua_strict", "capicua_doubles", "pollona"),
    ),
}


def add_house_rules_button(app: App, controls: Controls, rect: FRect, editor: SetupEditor) -> None:
    """Add the way to the house rules, which sums them up in a line."""
    words, rules = app.profile.words, editor.setup.rules
    changed = [rule for rule in editor.changed_rules if rule != "target"]
    key = "setup.rules_changed" if changed else "setup.rules_usual"
    note = words(key, target=rules.target, count=len(changed))
    press = partial(app.push, HouseRulesScene(app, editor))
    controls.button(words("setup.rules"), rect, press, size=21, note=note)


def rule_choice(words: Translator, editor: SetupEditor, rule: str) -> tuple[list[MenuOption], str]:
    """Return one house rule's values, and what the chosen one means."""
    rules = editor.setup.rules
    chosen, values = rules.house_rules()[rule], rules.choices[rule]
    if rule == "target":
        # A game from a file may be to any number, which then joins those on offer.
        targets = sorted({*values, chosen}, key=int)
        labels, note = {value: str(value) for value in targets}, words("rule.target.note")
    else:
        labels = {value: words(rule_key(rule, value)) for value in values}
        note = words(f"{rule_key(rule, chosen)}_note")
    return options_of(labels, chosen, partial(editor.set_rule, rule)), note


class HouseRulesScene(Page):
    """A game's house rules, on tabs if there are many."""

    def __init__(self, app: App, editor: SetupEditor) -> None:
        super().__init__(app)
        self._editor = editor
        self._tab, self._position = _MAIN, ListPosition(1)

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, editor = self.words, self._editor
        title = words("setup.house_rules", game=words(f"game.{editor.game}"))
        body, footer = self.add_frame(controls, canvas, title)
        shown = sorted(self.rules.choices, key=lambda rule: rule != "target")
        if len(shown) > _MOST_WITHOUT_TABS:
            tabs, body = column(body, [CONTROL_HEIGHT, FILL], gap=20)
            labels = {tab: words(tab) for tab in (*_TABS, _PLAYING)}
            add_buttons(controls, centred(tabs, 780), options_of(labels, self._tab, self._turn_to))
            shown = [rule for rule in shown if _tab_of(rule) == self._tab]
        cells = choice_cells(controls, canvas, body, self._position, len(shown))
        for index, cell in cells.items():
            options, note = rule_choice(words, editor, shown[index])
            name = words(f"rule.{shown[index]}.name")
            add_choice(controls, add_captions(controls, cell, name, note), options)
        footer.add_left(words("setup.defaults"), editor.reset_rules)
        footer.add_right(words("setup.done"), self.back)

    def _turn_to(self, tab: str) -> None:
        self._tab, self._position = tab, ListPosition(1)


def _tab_of(rule: str) -> str:
    return next((tab for tab, rules in _TABS.items() if rule in rules), _PLAYING)
