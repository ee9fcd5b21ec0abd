"""How to play: the rules in brief, the keys, and the words of the table."""

from collections.abc import Sequence

from pygame import FRect

from game.text.talk import WORDS
from game.ui.app import App
from game.ui.buttons import Look
from game.ui.controls import Controls
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import GOLD
from game.ui.paint.lettering import Style
from game.ui.scenes.dialogs import HEADING, Dialog
from game.ui.scenes.pages import add_tabs

_TABS = ("rules", "keys", "words")
_KEYS = (
    *("pick", "place", "play", "move", "flip", "sort", "undo"),
    *("focus", "back", "log", "pad", "turn", "help", "screen"),
)


class HelpScene(Dialog):
    size = (1200, 680)

    def __init__(self, app: App, tab: str = "rules") -> None:
        super().__init__(app)
        self._tab = tab

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, panel = self.words, self.panel(canvas)
        labels = {tab: words(f"help.{tab}") for tab in _TABS}
        tabs = FRect(panel.left + 36, panel.top + 24, 760, 46)
        add_tabs(self.app, tabs, labels, self._tab, self._turn_to)
        close = FRect(panel.right - 216, tabs.top, 180, tabs.height)
        controls.button(words("help.close"), close, self.back, Look.MAIN)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        words, room = self.words, self.panel(canvas).inflate(-72, -116).move(0, 34)
        foot = FRect(room.left, room.bottom - 84, room.width, 84)
        above = FRect(room.topleft, (room.width, foot.top - room.top))
        if self._tab == "rules":
            for game, column in zip(("cuban", "longana"), _halves(above), strict=True):
                heading = canvas.text(words(f"game.{game}"), HEADING, column.topleft, "topleft")
                text = words(f"help.{game}").replace("\n", "\n\n")
                canvas.paragraph(text, Style(19), column.clip(column.move(0, heading.height + 8)))
            note = words("help.mouse")
        elif self._tab == "keys":
            _draw_list(canvas, above, [(words(f"key.{k}"), words(f"key.{k}_does")) for k in _KEYS])
            note = words("help.mouse")
        else:
            terms = [(words(f"word.{w}.term"), words(f"word.{w}.meaning")) for w in WORDS]
            _draw_list(canvas, above, terms)
            calls = (f"{n}\N{NO-BREAK SPACE}{words(f'word.number_{n}.term')}" for n in range(10))
            note = words("help.numbers", calls="  ·  ".join(calls))
        canvas.paragraph(note, Style(18), foot, "bottomleft")

    def _turn_to(self, tab: str) -> None:
        self._tab = tab


def _halves(room: FRect) -> tuple[FRect, FRect]:
    left = FRect(room.topleft, (room.width / 2 - 16, room.height))
    return left, left.move_to(right=room.right)


def _draw_list(canvas: Canvas, room: FRect, entries: Sequence[tuple[str, str]]) -> None:
    rows = -(-len(entries) // 2)
    pitch = room.height / rows
    for place, (term, meaning) in enumerate(entries):
        column = _halves(room)[place // rows]
        cell = FRect(column.left, column.top + pitch * (place % rows), 184, pitch - 2)
        canvas.text(term, Style(18, GOLD, "Bold"), cell.midleft, "midleft", cell.width - 10)
        beside = FRect(cell.topright, (column.width - cell.width, cell.height))
        canvas.paragraph(meaning, Style(17), beside, "midleft")
