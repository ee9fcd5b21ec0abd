"""The page that asks who is here tonight."""

from collections.abc import Callable

from pygame import FRect

from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.page import Footer, Page, add_empty_message
from game.ui.scenes.people.people_grid import PeopleGrid
from game.ui.scenes.people.person import PersonScene
from game.ui.widgets.boxes import FILL, centred, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LINE, NOTE


class WhoIsHereScene(Page):
    """The roster, with those who are here tonight lit. `done` is called once they are noted."""

    def __init__(self, app: App, done: Callable[[], None]) -> None:
        super().__init__(app)
        self._done, self._grid = done, PeopleGrid(self._toggle)
        tonight = app.profile.tonight
        self._here = [each for each in tonight.here if tonight.has_begun or not each.removed]

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, roster = self.words, self.app.profile.people.roster
        body, footer = self.add_frame(controls, canvas, words("tonight.who"))
        # Someone who is here may have no name, or have been removed since they sat down.
        people = [*roster.named, *(each for each in self._here if each.removed or not each.name)]
        if people:
            note = words("tonight.who_note", count=len(self._here))
            self._grid.add(controls, _under_note(controls, body, note), words, people, self._here)
        else:
            add_empty_message(controls, body, words("people.none"))
        self._add_footer(controls, footer)

    def _add_footer(self, controls: Controls, footer: Footer) -> None:
        words = self.words
        footer.add_left(words("setup.back"), self.back)
        controls.button(words("people.new"), centred(footer.middle, 260), self._add_new)
        if self._here:
            footer.add_right(words("tonight.to_table"), self._sit_down)

    def _toggle(self, person: Person) -> None:
        others = [each for each in self._here if each.id != person.id]
        self._here = others if others != self._here else [*others, person]

    def _add_new(self) -> None:
        self.app.push(PersonScene(self.app, None, added=self._toggle))

    def _sit_down(self) -> None:
        self.app.profile.tonight.set_people(self._here)
        self.back()
        self._done()


def _under_note(controls: Controls, body: FRect, note: str) -> FRect:
    line, rest = column(body, [LINE, FILL], gap=16)
    controls.label(note, NOTE, line, "center")
    return rest
