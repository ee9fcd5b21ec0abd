"""One person's name, face, colour, tile style and text size: to add them, or to change them."""

from collections.abc import Callable, Sequence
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
from game.ui.paint.colours import GOLD, WELL
from game.ui.paint.faces import FEATURES, FINISHED_FACES, new_face, with_next
from game.ui.players import (
    draw_at_the_window,
    draw_person,
    face_of,
    shown_name,
)
from game.ui.scenes.common.choices import options_of
from game.ui.scenes.common.dialogs import confirm
from game.ui.scenes.people.pick import PeopleOffer, PickScene
from game.ui.widgets.boxes import FILL, centred, column, grid, row
from game.ui.widgets.button import ButtonStyle
from game.ui.widgets.controls import Controls
from game.ui.widgets.dialog import Answer, Dialog
from game.ui.widgets.theme import (
    CONTROL_HEIGHT,
    GAP,
    LABEL,
    LINE,
    NOTE,
    SMALL_BUTTON_TEXT,
    TERM,
    WIDE_GAP,
)

_PORTRAIT, _LABEL_WIDTH, _FACE = 330, 110, 72


def offer_of(app: App, people: Sequence[Person], take: Callable[[Person], None]) -> PeopleOffer:
    """Offer these people, or a new one."""
    return PeopleOffer(people, take, lambda: app.push(PersonScene(app, None, added=take)))


def ask_who_is_playing(app: App) -> None:
    """Ask who plays alone here. With nobody else to pick, ask the first player for their name."""
    profile = app.profile
    if profile.people.roster.named:
        offer = offer_of(app, profile.people.roster.listed, profile.tables.set_solo_player)
        player = profile.tables.solo_player
        offer = offer._replace(
            present=player, change_present=lambda: app.push(PersonScene(app, player))
        )
        app.push(PickScene(app, profile.words("club.who"), offer))
    else:
        app.push(PersonScene(app, profile.tables.solo_player))


class PersonScene(Dialog):
    """A person's choices, which change at Save. With no `person` it adds one, for `added`."""

    size = (1180, 640)

    def __init__(
        self, app: App, person: Person | None, added: Callable[[Person], None] = lambda _: None
    ) -> None:
        super().__init__(app)
        roster = app.profile.people.roster
        self._before, self._added = person, added
        start = person or Person("", face=new_face([face_of(each) for each in roster.listed]))
        colour = start.colour or roster.least_used_colour
        self._person = replace(start, colour=colour, face=face_of(start))

    def build(self, controls: Controls, canvas: Canvas) -> None:
        words, named = self.words, self._before and self._before.name
        title = shown_name(words, self._before) if self._before and named else words("person.new")
        body, footer = self.add_frame(controls, canvas, title)
        left, right = row(body, [_PORTRAIT, FILL], WIDE_GAP)
        heights = [CONTROL_HEIGHT, 2 * _FACE + GAP, LINE + CONTROL_HEIGHT + 4, FILL]
        name, faces, menus, note = column(right, heights, gap=22)
        label, field = row(name, [_LABEL_WIDTH, FILL])
        controls.label(words("person.name"), LABEL, label)
        controls.name(field, words("person.name"))
        controls.field(self._person.name, "", field, partial(self._set, "name"), selected=not named)
        self._add_faces(controls, faces)
        self._add_menus(controls, menus)
        self._add_figure(controls, left)
        trouble = self._trouble()
        controls.paragraph(
            trouble or words("person.note"), TERM if trouble else NOTE, note, "midleft"
        )
        self.add_answers(controls, footer, *self._answers())

    def left_field(self, how: Command) -> None:
        if how is Command.CONFIRM and self._can_save:
            self._save()
        elif how is Command.CONFIRM:
            self.app.controls.start_typing(selected=False)

    def _add_faces(self, controls: Controls, rect: FRect) -> None:
        cells = grid(rect, len(FINISHED_FACES) // 2, 2)
        for number, (face, cell) in enumerate(zip(FINISHED_FACES, cells, strict=True), 1):
            place = centred(cell, _FACE, _FACE)
            if face == self._person.face:
                controls.picture(Canvas.box, place.inflate(8, 8), WELL, 10, GOLD, 3)
            controls.picture(draw_person, replace(self._person, face=face), place)
            label, choose = (
                self.words("person.face", number=number),
                partial(self._set, "face", face),
            )
            controls.button(label, place, choose, ButtonStyle.UNSEEN)

    def _add_menus(self, controls: Controls, rect: FRect) -> None:
        words = self.words
        menus: dict[str, dict[Any, str]] = {"colour": {c: words(f"colour.{c}") for c in OwnColour}}
        for field in ("tiles", "text"):
            labels = {value: words(f"preference.{field}.{value}") for value in CHOICES[field]}
            menus[field] = {None: words("person.usual"), **labels}
        for (field, options), cell in zip(menus.items(), row(rect, len(menus)), strict=True):
            label, menu = column(cell, [LINE, FILL], gap=4)
            controls.label(words(f"person.{field}"), LABEL, label)
            controls.name(menu, words(f"person.{field}"))
            chosen = getattr(self._person, field)
            controls.drop_down(menu, options_of(options, chosen, partial(self._set, field)))

    def _add_figure(self, controls: Controls, rect: FRect) -> None:
        face = face_of(self._person)
        picture, buttons = column(rect, [FILL, 2 * CONTROL_HEIGHT + GAP])
        controls.picture(draw_at_the_window, self._person, picture)
        for feature, place in zip(FEATURES, grid(buttons, 2, 2), strict=True):
            change = partial(self._set, "face", with_next(face, feature))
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
        self.app.push(PickScene(self.app, title, PeopleOffer(self._others, self._ask_to_merge)))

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

        confirm(self.app, question, deed, agreed)
