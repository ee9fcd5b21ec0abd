"""The language, and how the table looks and plays. Every change holds at once and is remembered."""

from functools import partial

from pygame import FRect

from game.storage.formats.preferences import CHOICES, Section, preferences_in
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.paint.canvas import Canvas
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.scenes.menus.page import (
    COLUMN,
    LEFT,
    RIGHT,
    Options,
    Page,
    add_row,
    add_tabs,
    draw_row,
)
from game.ui.tween import STANDING, Pose
from game.ui.widgets.controls import Controls

TABS = {str(section): preferences_in(section) for section in Section}
TABS[Section.LOOKS] = ["language", *TABS[Section.LOOKS][1:], "tiles"]
_SAMPLES = ((9, 8), (7, 6), (5, 4), (3, 2), (1, 0))


class SettingsScene(Page):
    _tab = "looks"

    def build(self, controls: Controls, canvas: Canvas) -> None:
        labels = {tab: self.words(f"preference.{tab}") for tab in TABS}
        add_tabs(self.app, canvas.on_page(300, 108, 680, 42), labels, self._tab, self._turn_to)
        for name, row in self._rows(canvas):
            add_row(self.app, row, self._options(name))
        self.add_done(canvas)

    def draw(self, canvas: Canvas) -> None:
        words = self.words
        self.draw_page(canvas, words("menu.settings"))
        for name, row in self._rows(canvas):
            note = (
                f"{getattr(self.app.profile.preferences, name)}_note" if name in CHOICES else "note"
            )
            draw_row(
                canvas, row, words(f"preference.{name}.name"), words(f"preference.{name}.{note}")
            )
            if name == "tiles":
                canvas.tiles(
                    PlacedTile(
                        face, Pose(row.left + 22 + 50 * place, row.bottom + 46, 44, STANDING)
                    )
                    for place, face in enumerate(_SAMPLES)
                )

    def _rows(self, canvas: Canvas) -> list[tuple[str, FRect]]:
        names = TABS[self._tab]
        rows = -(-len(names) // 2)
        return [
            (name, canvas.on_page((LEFT, RIGHT)[n // rows], 170 + 108 * (n % rows), COLUMN, 104))
            for n, name in enumerate(names)
        ]

    def _options(self, name: str) -> Options:
        app, words = self.app, self.words
        if name == "language":
            return [
                (
                    Translator(each)("language"),
                    each == words.language,
                    partial(app.set_language, each),
                )
                for each in LANGUAGES
            ]
        chosen = getattr(app.profile.preferences, name)
        return [
            (words(f"preference.{name}.{value}"), value == chosen, partial(app.prefer, name, value))
            for value in CHOICES[name]
        ]

    def _turn_to(self, tab: str) -> None:
        self._tab = tab
