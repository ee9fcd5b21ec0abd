"""One person's name, colour, face, tile style and text size: to add them, or to change them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.people.roster import OwnColour, Person
from game.storage.formats.person_ids import listed_name
from game.storage.formats.preferences import CHOICES
from game.ui.app import App
from game.ui.inputs import Command
from game.ui.paint.canvas import Canvas
from game.ui.paint.faces import FEATURES, OTHER_FACES, SPARE_FACES, with_next
from game.ui.players import draw_person, face_of, shown_name
from game.ui.scenes.common.choices import options_of
from game.ui.scenes.common.dialogs import ConfirmScene
from game.ui.scenes.people.pick_person import PickPersonScene
from game.ui.widgets.boxes import FILL, column, grid, row
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    GAP,
    LABEL,
    NOTE,
    SMALL_BUTTON_TEXT,
    TERM,
    WIDE_GAP,
)

_PORTRAIT, _LABEL_WIDTH = 340, 110


class PersonScene(Dialog):
    """A person's choices, which change at Save. With no `person` it adds one, for `added`."""

    size = (980, 520)

    def __init__(
        self, app: App, person: Person | None, added: Callable[[Person], None] = lambda _: None
    ) -> None:
        super().__init__(app)
        roster = app.profile.people.roster
        self._before, self._added = person, added
        start = person or Person("", face=self._free_face())
        colour = start.colour or roster.least_used_colour
        self._person = replace(start, colour=colour, face=face_of(start))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words = self.words
        title = shown_name(words, self._before) if self._before else words("person.new")
        body, footer = self.add_frame(controls, canvas, title)
        left, right = row(body, [_PORTRAIT, FILL], WIDE_GAP)
        *lines, note = column(right, [*[CONTROL_HEIGHT] * 4, FILL])
        places = {}
        for field, line in zip(("name", "colour", "tiles", "text"), lines, strict=True):
            label, places[field] = row(line, [_LABEL_WIDTH, FILL])
            controls.label(words(f"person.{field}"), LABEL, label)
        typed, is_new = partial(self._set, "name"), self._before is None
        controls.field(self._person.name, "", places["name"], typed, selected=is_new)
        colours = {colour: words(f"colour.{colour}") for colour in OwnColour}
        self._add_menu(controls, places["colour"], "colour", colours)
        for field in ("tiles", "text"):
            labels = {value: words(f"preference.{field}.{value}") for value in CHOICES[field]}
            self._add_menu(controls, places[field], field, {None: words("person.usual"), **labels})
        self._add_portrait(controls, left)
        if trouble := self._trouble():
            controls.paragraph(trouble, TERM, note, "midleft")
        else:
            controls.paragraph(words("person.note"), NOTE, note, "midleft")
        self.add_answers(controls, footer, *self._answers())

    def left_field(self, how: Command) -> None:
        if how is Command.CONFIRM and self._can_save:
            self._save()
        elif how is Command.CONFIRM:
            self.app.controls.start_typing(selected=False)

    def _add_menu(
        self, controls: Controls, rect: FRect, field: str, labels: dict[Any, str]
    ) -> None:
        chosen = getattr(self._person, field)
        controls.drop_down(rect, options_of(labels, chosen, partial(self._set, field)))

    def _add_portrait(self, controls: Controls, rect: FRect) -> None:
        face, buttons = column(rect, [FILL, 2 * CONTROL_HEIGHT + GAP])
        controls.picture(draw_person, self._person, face)
        for feature, place in zip(FEATURES, grid(buttons, 2, 2), strict=True):
            change = partial(self._set, "face", with_next(face_of(self._person), feature))
            controls.button(self.words(f"face.{feature}"), place, change, size=SMALL_BUTTON_TEXT)

    def _answers(self) -> list[Answer]:
        words, answers = self.words, list[Answer]()
        if self._before and self._before.name:
            answers.append((words("person.remove"), self._ask_to_remove))
        if self._before and self._others:
            answers.append((words("person.merge"), self._pick_to_merge))
        save = (words("saves.save"), self._save if self._can_save else None)
        return [*answers, (words("notice.cancel"), self.back), save]

    def _set(self, field: str, value: Any) -> None:
        self._person = replace(self._person, **{field: value})

    def _free_face(self) -> int:
        """Return a face that nobody else has, if any is left. A regular's is never given."""
        taken = {face_of(person) for person in self._others}
        faces = range(SPARE_FACES, SPARE_FACES + OTHER_FACES)
        return next((face for face in faces if face not in taken), SPARE_FACES)

    # Saving

    @property
    def _others(self) -> list[Person]:
        """Everyone else with a name, and then those who were removed, whom a merge brings back."""
        roster = self.app.profile.people.roster
        everyone = (*roster.named, *(each for each in roster.people.values() if each.removed))
        return [each for each in everyone if self._before is None or each.id != self._before.id]

    @property
    def _namesake(self) -> Person | None:
        namesake = self.app.profile.people.roster.called(self._person.name)
        return namesake if namesake and namesake.name and namesake.id != self._person.id else None

    @property
    def _can_save(self) -> bool:
        return bool(listed_name(self._person.name.strip())) and not self._trouble()

    def _trouble(self) -> str:
        name = self._person.name.strip()
        if name and not listed_name(name):
            return self.words("person.not_a_name", name=name)
        if namesake := self._namesake:
            key = "person.taken_merge" if self._before else "person.taken"
            return self.words(key, name=shown_name(self.words, namesake))
        return ""

    def _save(self) -> None:
        people = self.app.profile.people
        person = replace(self._person, name=listed_name(self._person.name))
        self.back()
        people.put(person)
        if not self._before:
            self._added(person)

    def _pick_to_merge(self) -> None:
        title = self.words("person.merge_with")
        self.app.push(PickPersonScene(self.app, title, self._others, self._ask_to_merge))

    def _ask_to_merge(self, kept: Person) -> None:
        assert self._before is not None, "a new person has nothing to merge"
        words, merge = self.words, partial(self.app.profile.people.merge, self._before, kept)
        names = {"name": shown_name(words, self._before), "kept": shown_name(words, kept)}
        self._confirm(words("person.merge_question", **names), words("person.merge_deed"), merge)

    def _ask_to_remove(self) -> None:
        assert self._before is not None, "a new person isn't on the roster"
        words, remove = self.words, partial(self.app.profile.people.remove, self._before)
        question = words("person.remove_question", name=shown_name(words, self._before))
        self._confirm(question, words("person.remove"), remove)

    def _confirm(self, question: str, deed: str, do: Callable[[], None]) -> None:
        def agreed() -> None:
            self.back()
            do()

        self.app.push(ConfirmScene(self.app, question, deed, agreed))
