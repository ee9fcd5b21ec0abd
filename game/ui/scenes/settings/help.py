"""How to play: the rules in brief, the keys, and the words of the table."""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.engine.tiles import Tile
from game.engine.variants import GAMES
from game.text import rulebook
from game.text.table_talk import NICKNAMED, WORDS
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.rule_diagrams import DIAGRAM_SIZE, draw_diagram, has_diagram
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.scenes.settings.about import AboutTab
from game.ui.tween import Pose
from game.ui.widgets.boxes import FILL, column, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.list_models import ListPosition
from game.ui.widgets.reflow import reflow, wrapped_height
from game.ui.widgets.theme import BODY, BUTTON_HEIGHT, GAP, HEADING, MESSAGE, TERM, WIDE_GAP

_KEYS = (
    *(
        "pick",
        "place",
        "play",
        "move",
        "flip",
        "sort",
        "undo",
        "hint",
    ),
    *(
        "count",
        "uncover",
        "focus",
        "back",
        "log",
        "pad",
        "plan",
        "memory",
    ),
    *(
        "review",
        "turn",
        "help",
        "screen",
        "text",
        "speech",
        "again",
        "tiles",
    ),
    *(
        "fits",
        "ends",
        "last",
        "knocks",
        "score",
    ),
)
_TILE_SIDE, _BESIDE_DIAGRAM = 28, 16


class _Definition(NamedTuple):
    """A line of the list of keys or of words."""

    term: str
    meaning: str
    tile: Tile | None = None


class HelpScene(Dialog):
    """A tab for the rules of each game, and one each for the words, the keys and About."""

    size = (1240, 696)

    def __init__(self, app: App, *, keys: bool = False, game: str = "") -> None:
        """Open at the keys, at a game's rules, or at those of the game that is being played."""
        super().__init__(app)
        in_force = next((scene.rules for scene in reversed(app.scenes) if scene.rules), None)
        self._rules = {each: app.profile.tables.setup_for(each).rules for each in GAMES}
        self._tab, self._about = game or next(iter(GAMES)), AboutTab(app)
        self._position = ListPosition(1)
        if in_force:
            self._rules[in_force.game], self._tab = in_force, in_force.game
        if keys:
            self._tab = "keys"

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        top, body = column(inset(self.panel(canvas), WIDE_GAP, 24), [BUTTON_HEIGHT, FILL], gap=20)
        tabs, close = row(top, [FILL, 160], WIDE_GAP)
        labels = {game: words(f"game.{game}") for game in GAMES}
        labels |= {tab: words(f"help.{tab}") for tab in ("words", "keys", "about")}
        add_buttons(controls, tabs, options_of(labels, self._tab, self._turn_to))
        controls.button(words("help.close"), close, self.back, ButtonStyle.MAIN)
        if self._tab == "keys":
            self._add_keys(controls, canvas, body)
        elif self._tab == "about":
            self._about.build(controls, body)
        elif self._tab == "words":
            self._add_words(controls, canvas, body)
        else:
            self._add_rules(controls, canvas, body)

    def _add_rules(self, controls: Controls, canvas: Canvas, body: FRect) -> None:
        parts = list(rulebook.parts(self.words, self._rules[self._tab]).items())
        diagram_width, diagram_height = DIAGRAM_SIZE
        heading_height = canvas.line_height(HEADING) + 2

        def height_at(width: float) -> float:
            room = width - diagram_width - _BESIDE_DIAGRAM
            tallest = max(wrapped_height(canvas, text, BODY, room) for _, text in parts)
            return max(diagram_height + GAP, heading_height + tallest) + 4

        if len(parts) == 1:
            cells, style = {0: inset(body, 5 * WIDE_GAP, WIDE_GAP)}, MESSAGE
        else:
            cells = reflow(controls, canvas, body, self._position, len(parts), height_at)
            style = BODY
        for index, cell in cells.items():
            (name, text), beside = parts[index], cell
            if has_diagram(name):
                left, beside = row(cell, [diagram_width, FILL], _BESIDE_DIAGRAM)
                diagram = inset(left, 0, 6).move_to(height=diagram_height)
                controls.picture(draw_diagram, diagram, name, self.words)
            heading, paragraph = column(beside, [heading_height, FILL], gap=0)
            controls.label(self.words(f"book.{name}"), HEADING, heading)
            controls.paragraph(text, style, paragraph)

    def _add_keys(self, controls: Controls, canvas: Canvas, body: FRect) -> None:
        words = self.words
        keys = [_Definition(words(f"key.{key}"), words(f"key.{key}_does")) for key in _KEYS]
        if sys.platform == "darwin":  # which keeps F11 for itself
            keys[_KEYS.index("screen")] = _Definition(
                words("key.screen_mac"), words("key.screen_does")
            )
        if self.app.speech.says_everything:  # its own keys, which come last, are wanted first
            first = _KEYS.index("speech")
            keys = keys[first:] + keys[:first]
        self._add_definitions(controls, canvas, body, keys, words("help.mouse"))

    def _add_words(self, controls: Controls, canvas: Canvas, body: FRect) -> None:
        words, tiles = self.words, {word: tile for tile, word in NICKNAMED.items()}
        terms = [
            _Definition(words(f"word.{word}.term"), words(f"word.{word}.meaning"), tiles.get(word))
            for word in WORDS
        ]
        calls = (f"{n}\N{NO-BREAK SPACE}{words(f'word.number_{n}.term')}" for n in range(10))
        footnote = words("help.numbers", calls="  ·  ".join(calls))
        self._add_definitions(controls, canvas, body, terms, footnote)

    def _add_definitions(
        self,
        controls: Controls,
        canvas: Canvas,
        rect: FRect,
        definitions: Sequence[_Definition],
        footnote: str,
    ) -> None:
        lines, foot = column(rect, [FILL, wrapped_height(canvas, footnote, BODY, rect.width)])
        term_width = max(canvas.text_width(each.term, TERM) for each in definitions) + GAP

        def height_at(width: float) -> float:
            room = width - term_width - GAP
            meanings = (wrapped_height(canvas, each.meaning, BODY, room) for each in definitions)
            return max(_TILE_SIDE + 6, *meanings)

        cells = reflow(controls, canvas, lines, self._position, len(definitions), height_at)
        for index, cell in cells.items():
            term, meaning, tile = definitions[index]
            left, right = row(cell, [term_width, FILL])
            controls.label(term, TERM, left)
            if tile:
                picture, right = row(right, [2 * _TILE_SIDE, FILL])
                placed = PlacedTile(tile, Pose(*picture.center, _TILE_SIDE))
                controls.picture(Canvas.tiles, [placed])
            controls.paragraph(meaning, BODY, right, "midleft")
        controls.paragraph(footnote, BODY, foot, "bottomleft")

    def _turn_to(self, tab: str) -> None:
        self._tab, self._position = tab, ListPosition(1)
