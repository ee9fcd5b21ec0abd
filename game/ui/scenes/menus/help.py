"""How to play: the rules in brief, the keys, and the words of the table."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.engine.tiles import Tile
from game.engine.variants import GAMES
from game.text import rulebook
from game.text.table_talk import NICKNAMED, WORDS
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD
from game.ui.paint.placed_tiles import PlacedTile
from game.ui.paint.rule_diagrams import draw_diagram
from game.ui.paint.text_sprites import TextStyle
from game.ui.scenes.menus.page import add_tabs
from game.ui.tween import Pose
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import HEADING, Dialog

_KEYS = (
    *("pick", "place", "play", "move", "flip", "sort", "undo", "hint", "count"),
    *("uncover", "focus", "back", "log", "pad", "plan", "review", "turn", "help", "screen"),
)


class HelpScene(Dialog):
    size = (1200, 680)

    def __init__(self, app: App, *, keys: bool = False) -> None:
        """The game being played has its own house rules, and the other those last set up."""
        super().__init__(app)
        in_force = next((scene.rules for scene in reversed(app.scenes) if scene.rules), None)
        self._rules = {game: app.profile.setup_for(game).rules for game in GAMES}
        self._tab = "keys" if keys else in_force.game if in_force else next(iter(GAMES))
        if in_force:
            self._rules[in_force.game] = in_force

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, panel = self.words, self.panel(canvas)
        labels = {game: words(f"game.{game}") for game in GAMES}
        labels |= {tab: words(f"help.{tab}") for tab in ("words", "keys")}
        tabs = FRect(panel.left + 36, panel.top + 24, 920, 46)
        add_tabs(self.app, tabs, labels, self._tab, self._turn_to)
        close = FRect(panel.right - 216, tabs.top, 180, tabs.height)
        controls.button(words("help.close"), close, self.back, ButtonStyle.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, room = self.words, self.panel(canvas).inflate(-72, -116).move(0, 34)
        foot = FRect(room.left, room.bottom - 84, room.width, 84)
        above = FRect(room.topleft, (room.width, foot.top - room.top))
        if self._tab in GAMES:
            self._draw_rules(canvas, room)
            return
        if self._tab == "keys":
            _draw_list(
                canvas, above, [(words(f"key.{k}"), words(f"key.{k}_does")) for k in _KEYS], {}
            )
            note = words("help.mouse")
        else:
            terms = [(words(f"word.{w}.term"), words(f"word.{w}.meaning")) for w in WORDS]
            _draw_list(
                canvas, above, terms, {WORDS.index(w): tile for tile, w in NICKNAMED.items()}
            )
            calls = (f"{n}\N{NO-BREAK SPACE}{words(f'word.number_{n}.term')}" for n in range(10))
            note = words("help.numbers", calls="  ·  ".join(calls))
        canvas.paragraph(note, TextStyle(18), foot, "bottomleft")

    def _draw_rules(self, canvas: Canvas, room: FRect) -> None:
        for place, (name, text) in enumerate(
            rulebook.parts(self.words, self._rules[self._tab]).items()
        ):
            column, pitch = _halves(room)[place // 3], (room.height + 12) / 3
            cell = FRect(column.left, column.top + pitch * (place % 3), column.width, pitch - 12)
            draw_diagram(canvas, FRect(cell.left, cell.top + 6, 184, 140), name)
            beside = cell.clip(cell.move(200, 0))
            canvas.text(
                self.words(f"book.{name}"),
                HEADING,
                (beside.left, beside.top + 14),
                "midleft",
                beside.width,
            )
            canvas.paragraph(text, TextStyle(17), beside.clip(beside.move(0, 30)))

    def _turn_to(self, tab: str) -> None:
        self._tab = tab


def _halves(room: FRect) -> tuple[FRect, FRect]:
    left = FRect(room.topleft, (room.width / 2 - 16, room.height))
    return left, left.move_to(right=room.right)


def _draw_list(
    canvas: Canvas, room: FRect, entries: Sequence[tuple[str, str]], pictures: Mapping[int, Tile]
) -> None:
    rows = -(-len(entries) // 2)
    pitch = room.height / rows
    for place, (term, meaning) in enumerate(entries):
        column = _halves(room)[place // rows]
        cell = FRect(column.left, column.top + pitch * (place % rows), 184, pitch - 2)
        canvas.text(term, TextStyle(18, GOLD, "Bold"), cell.midleft, "midleft", cell.width - 10)
        beside = FRect(cell.topright, (column.width - cell.width, cell.height))
        if place in pictures:
            canvas.tiles([PlacedTile(pictures[place], Pose(beside.left + 28, beside.centery, 28))])
            beside = beside.clip(beside.move(68, 0))
        canvas.paragraph(meaning, TextStyle(17), beside, "midleft")
