"""Choosing a table's house rules."""

from functools import partial
from math import ceil

from pygame import FRect

from game.engine.rules import Rules
from game.profile.setup_editor import SetupEditor
from game.text.rulebook import rule_key
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.menus.choices import CHOICE_HEIGHT, add_captions, add_choice, options_of
from game.ui.scenes.menus.page import Page
from game.ui.widgets.boxes import grid
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import WIDE_GAP


def add_rule(
    controls: Controls, rect: FRect, words: Translator, editor: SetupEditor, rule: str
) -> None:
    """One house rule: its name, its values, and what the chosen one means."""
    rules = editor.setup.rules
    chosen, values = rules.house_rules()[rule], rules.choices[rule]
    if rule == "target":
        labels, note = {value: str(value) for value in values}, words("rule.target.note")
    else:
        labels = {value: words(rule_key(rule, value)) for value in values}
        note = words(f"{rule_key(rule, chosen)}_note")
    place = add_captions(controls, rect, words(f"rule.{rule}.name"), note)
    add_choice(controls, place, options_of(labels, chosen, partial(editor.set_rule, rule)))


class HouseRulesScene(Page):
    """The house rules that the set-up page has no room for."""

    def __init__(self, app: App, editor: SetupEditor) -> None:
        super().__init__(app)
        self._editor = editor

    @property
    def rules(self) -> Rules:
        return self._editor.setup.rules

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, editor = self.words, self._editor
        title = words("setup.house_rules", game=words(f"game.{editor.game}"))
        body, footer = self.add_frame(controls, canvas, title)
        rows = ceil(len(editor.other_rules) / 2)
        cells = grid(body, 2, [CHOICE_HEIGHT] * rows, (WIDE_GAP, 1), by_column=True)
        for rule, cell in zip(editor.other_rules, cells, strict=False):
            add_rule(controls, cell, words, editor, rule)
        footer.add_left(words("setup.defaults"), editor.reset_other_rules)
        footer.add_right(words("setup.done"), self.back)
