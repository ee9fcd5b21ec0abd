"""People's portraits and names in rows that scroll, each with a button."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from game.people.roster import Person
from game.text.translator import Translator
from game.ui.players import draw_person, shown_name
from game.ui.widgets.boxes import FILL, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.scrolling_grid import ScrollingGrid

_ROW_HEIGHT, _NARROWEST = 60, 340


class PeopleGrid:
    """A scene's list of people. It keeps its place when the scene is laid out again."""

    def __init__(self, press: Callable[[Person], object]) -> None:
        self._press, self._grid = press, ScrollingGrid()

    def add(
        self,
        controls: Controls,
        rect: FRect,
        words: Translator,
        people: Sequence[Person],
        chosen: Collection[Person] = (),
    ) -> None:
        """Add a button for each person, which is lit for those who are `chosen`."""
        lit, columns = {each.id for each in chosen}, int(rect.width // _NARROWEST)
        for person, cell in self._grid.cells(controls, rect, people, columns, _ROW_HEIGHT):
            face, button = row(cell, [cell.height, FILL], gap=6)
            look = ButtonStyle.CHOSEN if person.id in lit else ButtonStyle.PLAIN
            controls.picture(draw_person, person, face)
            controls.button(shown_name(words, person), button, partial(self._press, person), look)
