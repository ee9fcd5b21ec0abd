"""Picking one person from the roster: for a seat, or to merge another into."""

from collections.abc import Callable, Sequence

from game.people.roster import Person
from game.ui.app import App
from game.ui.paint.canvas import Canvas
from game.ui.scenes.common.page import add_empty_message
from game.ui.scenes.people.people_grid import PeopleGrid
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog


class PickPersonScene(Dialog):
    """Gives the person who is pressed to `pick`. With `add_new`, it offers a new one too."""

    size = (900, 540)

    def __init__(
        self,
        app: App,
        title: str,
        people: Sequence[Person],
        pick: Callable[[Person], None],
        add_new: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._title, self._people, self._pick, self._add_new = title, people, pick, add_new
        self._grid = PeopleGrid(self._take)

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        body, footer = self.add_frame(controls, canvas, self._title)
        if self._people:
            self._grid.add(controls, body, words, self._people)
        else:
            add_empty_message(controls, body, words("people.none"))
        answers: list[Answer] = [(words("notice.cancel"), self.back)]
        if self._add_new:
            answers.append((words("people.new"), self._new))
        self.add_answers(controls, footer, *answers, main=None if self._people else -1, width=240)

    def _take(self, person: Person) -> None:
        self.back()
        self._pick(person)

    def _new(self) -> None:
        assert self._add_new is not None, "no new person was offered"
        self.back()
        self._add_new()
