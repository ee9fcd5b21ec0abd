"""The two pages that list the roster: to change a person, and to say who is here tonight."""

from collections.abc import Callable

from pygame import FRect

from game.people.roster import Member, person_key
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.page import Footer, Page, add_empty_message
from game.ui.scenes.people.people_grid import PeopleGrid
from game.ui.scenes.people.person import PersonScene
from game.ui.widgets.boxes import FILL, centred, column
from game.ui.widgets.controls import Controls
from game.ui.widgets.theme import LINE, NOTE


class PeopleScene(Page):
    """The roster. Pressing someone opens their page."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._grid = PeopleGrid(lambda member: app.push(PersonScene(app, member)))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        app, words, members = self.app, self.words, self.app.profile.people.roster.members
        body, footer = self.add_frame(controls, canvas, words("people.title"))
        if members:
            self._grid.add(
                controls, _under_note(controls, body, words("people.note")), words, members
            )
        else:
            add_empty_message(controls, body, words("people.none"))
        footer.add_left(words("people.new"), lambda: app.push(PersonScene(app, None)))
        footer.add_right(words("setup.done"), self.back)


class WhoIsHereScene(Page):
    """The roster, with those who are here tonight lit. `done` is called once they are noted."""

    def __init__(self, app: App, done: Callable[[], None]) -> None:
        super().__init__(app)
        self._done, self._grid = done, PeopleGrid(self._toggle)
        tonight, roster = app.profile.tonight, app.profile.people.roster
        self._here = [
            name for name in tonight.night.people if tonight.has_begun or roster.has(name)
        ]

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, roster = self.words, self.app.profile.people.roster
        body, footer = self.add_frame(controls, canvas, words("tonight.who"))
        # Someone can have a seat without being on the roster, if the database couldn't be written.
        members = [*roster.named, *(Member(name) for name in self._here if not roster.has(name))]
        if members:
            note = words("tonight.who_note", count=len(self._here))
            self._grid.add(controls, _under_note(controls, body, note), words, members, self._here)
        else:
            add_empty_message(controls, body, words("people.none"))
        self._add_footer(controls, footer)

    def _add_footer(self, controls: Controls, footer: Footer) -> None:
        words = self.words
        footer.add_left(words("setup.back"), self.back)
        controls.button(words("people.new"), centred(footer.middle, 260), self._add_new)
        if self._here:
            footer.add_right(words("tonight.to_table"), self._sit_down)

    def _toggle(self, member: Member) -> None:
        others = [name for name in self._here if person_key(name) != person_key(member.name)]
        self._here = others if others != self._here else [*others, member.name]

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
