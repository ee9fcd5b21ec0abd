"""Picking a person from the roster, or one of the regulars."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.ai.regulars.listing import name_of
from game.engine.setup import Regular
from game.people.roster import Person
from game.text.translator import Translator
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import PAPER, RED_INK
from game.ui.players import (
    draw_at_the_window,
    picture_of,
    shown_name,
)
from game.ui.scenes.common.choices import add_buttons, options_of
from game.ui.widgets.boxes import FILL, centred, column, grid, inset, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import CONTROL_HEIGHT, PAPER_BODY, TITLE

_COLUMNS = 3  # so that each row of regulars is one tier of strength
_PEOPLE_SIZE, _REGULARS_SIZE = (1230, 520), (1230, 660)
_PERSON_HEIGHT, _DETAIL_WIDTH = 72, 360


class PeopleOffer(NamedTuple):
    """The people who may be picked, what to do with one, and any way to add another."""

    people: Sequence[Person]
    take: Callable[[Person], None]
    add_new: Callable[[], None] | None = None
    present: Person | None = None  # who has the place now
    change_present: Callable[[], None] | None = None


class RegularsOffer(NamedTuple):
    """The regulars who may be picked, what to do with one, and who has the place now."""

    regulars: Sequence[Regular]
    take: Callable[[Regular], None]
    present: Regular | None = None


def tier_of(words: Translator, regular: Regular) -> str:
    """Return a regular's strength in a word or two."""
    return words(f"regulars.tier_{list(Regular).index(regular) // _COLUMNS}")


class PickScene(Dialog):
    """Faces, of which one press picks one. Where it offers both kinds, each has a tab."""

    def __init__(
        self,
        app: App,
        title: str,
        people: PeopleOffer | None,
        regulars: RegularsOffer | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._people, self._regulars = title, people, regulars
        self._shows_people, self._grid = people is not None, ScrollingGrid()
        self.size = _REGULARS_SIZE if regulars else _PEOPLE_SIZE

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, self._title)
        answers: list[Answer] = [(words("notice.cancel"), self.back)]
        if self._people and self._regulars:
            tabs, body = column(body, [CONTROL_HEIGHT, FILL], gap=14)
            labels = {True: words("people.title"), False: words("regulars.title")}
            add_buttons(
                controls, centred(tabs, 520), options_of(labels, self._shows_people, self._turn_to)
            )
        if self._people and self._shows_people:
            self._add_people(controls, body, self._people)
            if add_new := self._people.add_new:
                answers.append((words("people.new"), partial(self._close_and, add_new)))
            if change := self._people.change_present:
                answers.append((words("record.change"), partial(self._close_and, change)))
        elif self._regulars:
            self._add_regulars(controls, body, self._regulars)
        self.add_answers(controls, footer, *answers, main=None, width=240)

    def _add_people(self, controls: Controls, rect: FRect, offer: PeopleOffer) -> None:
        for person, cell in self._grid.cells(
            controls, rect, offer.people, _COLUMNS, _PERSON_HEIGHT
        ):
            press = partial(self._close_and, partial(offer.take, person))
            look = ButtonStyle.CHOSEN if person == offer.present else ButtonStyle.PLAIN
            controls.button(
                shown_name(self.words, person), cell, press, look, picture=picture_of(person)
            )

    def _add_regulars(self, controls: Controls, rect: FRect, offer: RegularsOffer) -> None:
        everyone, detail = row(rect, [FILL, _DETAIL_WIDTH], 16)
        places = {}
        cells = grid(everyone, _COLUMNS, len(Regular) // _COLUMNS)
        for regular, cell in zip(offer.regulars, cells, strict=False):
            places[regular] = cell
            look = ButtonStyle.CHOSEN if regular is offer.present else ButtonStyle.PLAIN
            press = partial(self._close_and, partial(offer.take, regular))
            tier = tier_of(self.words, regular)
            controls.button(name_of(regular), cell, press, look, 22, tier, picture_of(regular))

        def describe(canvas: Canvas) -> None:
            item = (controls.focused if controls.focus_shows else None) or controls.hovered
            pointed_at = (each for each in places if item and item.rect == places[each])
            self._draw_detail(canvas, detail, next(pointed_at, offer.present or offer.regulars[0]))

        controls.picture(describe)

    def _draw_detail(self, canvas: Canvas, rect: FRect, regular: Regular) -> None:
        words = self.words
        figure, card = column(rect, [FILL, 210], gap=0)
        canvas.panel(card.inflate(-16, 0), PAPER, 4)
        draw_at_the_window(canvas, regular, figure)
        name, about = column(inset(card, 22, 4), [42, FILL], gap=0)
        canvas.label(name_of(regular), TITLE._replace(size=32, colour=RED_INK), name, "center")
        lines = (words(f"player.{regular}_{line}") for line in ("note", "about"))
        canvas.paragraph(" ".join(lines), PAPER_BODY._replace(size=17), about.move(0, 6), "midtop")

    def _turn_to(self, people: bool) -> None:
        self._shows_people, self._grid = people, ScrollingGrid()

    def _close_and(self, do: Callable[[], None]) -> None:
        self.back()
        do()
