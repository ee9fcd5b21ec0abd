"""Choosing one of the regulars for a seat."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ai.regulars.listing import name_of, regulars_for
from game.engine.setup import Regular, Setup
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import BRASS, COFFEE, GOLD
from game.ui.players import draw_regular
from game.ui.widgets.boxes import FILL, centred, column, grid, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Dialog
from game.ui.widgets.theme import BODY, LABEL, LINE, SMALL_LABEL, TITLE, WIDE_GAP

_PER_TIER = 3  # regulars, who make one row
_ROW_HEIGHT, _FACE, _DETAIL_WIDTH = 100, 80, 330


def tier_of(words: Translator, regular: Regular) -> str:
    """The regular's strength in a word or two."""
    return words(f"regulars.tier_{list(Regular).index(regular) // _PER_TIER}")


class PickRegularScene(Dialog):
    """The regulars, weakest first. Pressing one describes them, and pressing again takes them."""

    size = (1230, 640)

    def __init__(self, app: App, setup: Setup, seat: int, pick: Callable[[Regular], None]) -> None:
        super().__init__(app)
        self._setup, self._seat, self._pick = setup, seat, pick
        self._regulars = regulars_for(setup.rules.game)
        elsewhere = {each.player for number, each in enumerate(setup.seats) if number != seat}
        self._free = [regular for regular in self._regulars if regular not in elsewhere]
        present = setup.seats[seat].player
        self._shown = next((each for each in self._free if each == present), self._free[0])

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, words(self._title))
        everyone, detail = row(body, [FILL, _DETAIL_WIDTH], WIDE_GAP)
        cells = grid(everyone, _PER_TIER, [_ROW_HEIGHT] * (len(self._regulars) // _PER_TIER))
        for regular, cell in zip(self._regulars, cells, strict=True):
            self._add_regular(controls, cell, regular)
        self._describe(controls, detail, self._shown)
        take = (words("regulars.choose", name=name_of(self._shown)), self._take)
        self.add_answers(controls, footer, (words("notice.cancel"), self.back), take, width=260)

    @property
    def _title(self) -> str:
        you = self._setup.you
        if you in (None, self._seat):
            return "regulars.anyone"
        is_partner = you in self._setup.rules.team_of(self._seat)
        return "regulars.partner" if is_partner else "regulars.opponent"

    def _add_regular(self, controls: Controls, rect: FRect, regular: Regular) -> None:
        face, button = row(centred(rect, height=_FACE), [_FACE, FILL], gap=6)
        controls.picture(draw_regular, regular, face)
        look = ButtonStyle.CHOSEN if regular == self._shown else ButtonStyle.PLAIN
        is_free = regular in self._free
        press = partial(self._press, regular) if is_free else None
        note = tier_of(self.words, regular) if is_free else self.words("regulars.seated")
        controls.button(name_of(regular), button, press, look, 20, note)

    def _describe(self, controls: Controls, rect: FRect, regular: Regular) -> None:
        words, rank = self.words, self._regulars.index(regular) + 1
        heights = [130, 44, 4 * LINE, 4 * LINE, LINE, 18]
        face, name, about, style, strength, marks = column(rect, heights, gap=6)
        controls.picture(draw_regular, regular, face)
        controls.label(name_of(regular), TITLE, name, "center")
        controls.paragraph(words(f"player.{regular}_about"), BODY, about, "center")
        controls.paragraph(words(f"player.{regular}_note"), LABEL, style, "center")
        out_of = words("regulars.strength", rank=rank, count=len(self._regulars))
        controls.label(out_of, SMALL_LABEL, strength, "center")
        for place, mark in enumerate(row(marks, len(self._regulars), gap=4)):
            controls.picture(Canvas.box, mark, GOLD if place < rank else COFFEE, 5, BRASS)

    def _press(self, regular: Regular) -> None:
        if regular == self._shown:
            self._take()
        self._shown = regular

    def _take(self) -> None:
        self.back()
        self._pick(self._shown)
