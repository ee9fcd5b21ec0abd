"""People's portraits and names in rows that scroll, each with a button."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from game.people.roster import Member, person_key
from game.text.translator import Translator
from game.ui.players import draw_member, shown_name
from game.ui.widgets.boxes import FILL, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.scrolling_grid import ScrollingGrid

_ROW_HEIGHT, _NARROWEST = 60, 340


class PeopleGrid:
    """A scene's list of people. It keeps its place when the scene is laid out again."""

    def __init__(self, press: Callable[[Member], object]) -> None:
        self._press, self._grid = press, ScrollingGrid()

    def add(
        self,
        controls: Controls,
        rect: FRect,
        words: Translator,
        members: Sequence[Member],
        chosen: Collection[str] = (),
    ) -> None:
        """The buttons of those whose names are `chosen` are lit."""
        lit, columns = {person_key(name) for name in chosen}, int(rect.width // _NARROWEST)
        for member, cell in self._grid.cells(controls, rect, members, columns, _ROW_HEIGHT):
            face, button = row(cell, [cell.height, FILL], gap=6)
            look = ButtonStyle.CHOSEN if person_key(member.name) in lit else ButtonStyle.PLAIN
            controls.picture(draw_member, member, face)
            controls.button(shown_name(words, member), button, partial(self._press, member), look)
