"""The list of people: who is here, where their tiles are, and one press to join or leave."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.engine.setup import Setup
from game.people.roster import Person
from game.phones.phones import RackPlace
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.paint.colours import CORAL, MIST, RIM, WELL, veiled
from game.ui.paint.text_sprites import TextStyle
from game.ui.players import draw_person, shown_name
from game.ui.widgets.boxes import FILL, centred, column, inset, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.fitted_names import fitted_name
from game.ui.widgets.scrolling_grid import ScrollingGrid
from game.ui.widgets.theme import CONTROL_HEIGHT, LABEL, NOTE, SMALL_BUTTON_TEXT

_ROW_HEIGHT, _FACE, _BUTTON_WIDTH, _WIDE = 60, 50, 134, 500


class GuestList:
    """A part of a scene. Outside a night it lists a game's players, and nobody comes or goes."""

    def __init__(self, app: App, *, is_a_night: bool) -> None:
        self._app, self._is_a_night, self._grid = app, is_a_night, ScrollingGrid()
        self._order: list[str] = []

    def add(self, controls: Controls, rect: FRect, table: Setup) -> None:
        people = self._people(table)
        names = [shown_name(self._app.profile.words, person) for person in people]
        fitted = partial(fitted_name, self._app.canvas, names)
        for number, cell in self._grid.cells(controls, rect, range(len(people)), 1, _ROW_HEIGHT):
            self._add_row(controls, cell, people[number], table, partial(fitted, number))

    def _people(self, table: Setup) -> list[Person]:
        """Return everyone, in an order that stays as it is under the pointer once it is shown."""
        roster, tonight = self._app.profile.people.roster, self._app.profile.tonight
        seated = [roster.at(table.seats[seat]) for seat in table.humans]
        others = [*tonight.here, *roster.named] if self._is_a_night else []
        people = {person.id: person for person in (*seated, *others)}
        self._order = [each for each in dict.fromkeys([*self._order, *people]) if each in people]
        return [people[each] for each in self._order]

    def _add_row(
        self,
        controls: Controls,
        rect: FRect,
        person: Person,
        table: Setup,
        fitted: Callable[[TextStyle, float], str],
    ) -> None:
        profile, words = self._app.profile, self._app.profile.words
        is_here = not self._is_a_night or profile.tonight.is_here(person.id)
        place, actions = profile.phones.place_of(person.id), self._actions(person)
        ground, rim = (WELL, RIM) if is_here else (veiled(WELL, 0.4), None)
        controls.picture(Canvas.box, rect, ground, 12, rim)
        has_room = rect.width > _WIDE or len(actions) < 2
        widths = [_FACE, FILL, *[_BUTTON_WIDTH] * (len(actions) if has_room else 1)]
        face, text, *buttons = row(inset(rect, 6, 3), widths, gap=6)
        buttons = [centred(each, height=CONTROL_HEIGHT) for each in buttons]
        name, status = column(text, [24, FILL], gap=0)
        if not has_room:  # the lesser action takes the place of the words that it implies
            buttons.insert(0, status)
        controls.picture(draw_person, person, face)
        for (key, press), button in zip(actions.items(), buttons, strict=True):
            controls.button(words(key), button, press, size=SMALL_BUTTON_TEXT)
        controls.label(fitted(LABEL, name.width), LABEL, name if is_here else text)
        key = f"phones.place.{place}" if person.id in table.people else "tonight.waits"
        if is_here and has_room:
            colour = CORAL if place is RackPlace.AWAY else MIST
            controls.label(words(key), NOTE._replace(colour=colour), status)
        if actions:
            controls.name(rect, shown_name(words, person), words(key) if is_here else "")

    def _actions(self, person: Person) -> dict[str, partial[None]]:
        tonight, phones = self._app.profile.tonight, self._app.profile.phones
        actions = {}
        if self._is_a_night and not tonight.is_here(person.id):
            return {"tonight.join": partial(tonight.join, person)}
        if self._is_a_night and tonight.has_a_seat_for(person.id):
            actions["tonight.sit"] = partial(tonight.join, person)
        elif phones.place_of(person.id) is not RackPlace.LAPTOP:
            actions["phones.take_back"] = partial(phones.take_back, person.id)
        if self._is_a_night:
            actions["tonight.leave"] = partial(tonight.give_up_seat, person)
        return actions
