"""The settings page. Every change takes effect at once, and is remembered."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.storage.formats.preferences import CHOICES, Section, preferences_in
from game.text.catalog import LANGUAGES
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.scenes.common.choices import (
    add_buttons,
    add_captions,
    add_choice,
    choice_cells,
    options_of,
)
from game.ui.scenes.common.page import Page
from game.ui.scenes.settings.backups import add_backups
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, column, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.theme import BUTTON_WIDTH, CONTROL_HEIGHT

_SAMPLE_TILES, _SAMPLE_SIDE = ((9, 8), (7, 6), (5, 3)), 40


class SettingsScene(Page):
    """The settings, on tabs. The first has what most people change."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._section: Section | None = Section.MAIN  # or None, for the backups
        self._position = ListPosition(1)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words("menu.settings"))
        tabs, body = column(body, [CONTROL_HEIGHT, FILL], gap=20)
        labels: dict[Section | None, str] = {each: words(f"preference.{each}") for each in Section}
        labels[None] = words("data.title")
        add_buttons(controls, tabs, options_of(labels, self._section, self._turn_to))
        if self._section:
            self._add_section(controls, canvas, body, self._section)
        else:
            add_backups(self.app, controls, body)
        footer.add_right(words("setup.done"), self.back)

    def _turn_to(self, section: Section | None) -> None:
        self._section, self._position = section, ListPosition(1)

    def _add_section(
        self, controls: Controls, canvas: Canvas, rect: FRect, section: Section
    ) -> None:
        # The size of the text comes first, to be in sight before and after it changes the layout.
        names = sorted(preferences_in(section), key=lambda name: name != "text")
        choices: list[Callable[[Controls, FRect], None]] = [
            partial(self._add_preference, name) for name in names
        ]
        if section is Section.MAIN:
            choices.insert(0, self._add_language)
        cells = choice_cells(controls, canvas, rect, self._position, len(choices))
        for index, cell in cells.items():
            choices[index](controls, cell)

    def _add_language(self, controls: Controls, rect: FRect) -> None:
        words = self.words
        name, note = words("preference.language.name"), words("preference.language.note")
        labels = {language: Translator(language)("language") for language in LANGUAGES}
        options = options_of(labels, words.language, self.app.set_language)
        controls.drop_down(add_captions(controls, rect, name, note), options)

    def _add_preference(self, name: str, controls: Controls, rect: FRect) -> None:
        words, key = self.words, f"preference.{name}"
        chosen = getattr(self.app.profile.preferences, name)
        labels = {value: words(f"{key}.{value}") for value in CHOICES[name]}
        options = options_of(labels, chosen, partial(self.app.prefer, name))
        place = add_captions(controls, rect, words(f"{key}.name"), words(f"{key}.{chosen}_note"))
        if name == "volume":
            add_buttons(controls, place, options)
        elif name == "tiles":
            menu, samples = row(place, [BUTTON_WIDTH + 20, FILL], gap=12)
            controls.drop_down(menu, options)
            controls.picture(_draw_sample_tiles, samples)
        else:
            add_choice(controls, place, options)


def _draw_sample_tiles(canvas: Canvas, rect: FRect) -> None:
    places = zip(_SAMPLE_TILES, row(rect, len(_SAMPLE_TILES), gap=0), strict=True)
    canvas.tiles(PlacedTile(face, Pose(*place.center, _SAMPLE_SIDE)) for face, place in places)
