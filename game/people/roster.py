"""The roster: the people who play at this computer, and how each likes to look and to see."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from functools import cached_property

from game.engine.setup import HUMAN, Seat, Setup
from game.storage.formats.person_ids import name_key, new_person_id
from game.storage.formats.preferences import Preferences, TextSize, TileStyle
from game.storage.formats.series import Participant, PastGame
from game.text.names import numbered


class OwnColour(StrEnum):
    """A colour that a person can choose, by its name in the database."""

    GOLD = auto()
    BLUE = auto()
    PINK = auto()
    VIOLET = auto()
    GREEN = auto()
    ORANGE = auto()


@dataclass(frozen=True, slots=True)
class Person:
    """Someone who plays here. Their id never changes, and their name is only a label.

    A choice that is None goes by their seat, their name or the settings.
    """

    name: str  # empty for someone who has played alone and given none
    id: str = field(default_factory=new_person_id)
    colour: OwnColour | None = None
    face: int | None = None
    tiles: TileStyle | None = None
    text: TextSize | None = None
    removed: bool = False  # from the lists, while all that they have done is kept

    @property
    def seat(self) -> Seat:
        return Seat(self.name, HUMAN, self.id)

    def preferences(self, usual: Preferences) -> Preferences:
        if self.tiles is None and self.text is None:
            return usual
        return replace(usual, tiles=self.tiles or usual.tiles, text=self.text or usual.text)


@dataclass(frozen=True)
class Roster:
    """Everyone by their id, and the ids of those who turned out to be somebody else."""

    people: Mapping[str, Person] = field(default_factory=dict)
    same_as: Mapping[str, str] = field(default_factory=dict)

    def __hash__(self) -> int:
        return len(self.people)  # it is hashed many times a frame, and seldom meets another

    @cached_property
    def listed(self) -> tuple[Person, ...]:
        """Those who haven't been removed, in the order of their names."""
        present = (person for person in self.people.values() if not person.removed)
        return tuple(sorted(present, key=lambda p: unicodedata.normalize("NFD", name_key(p.name))))

    @property
    def named(self) -> list[Person]:
        return [person for person in self.listed if person.name]

    @property
    def least_used_colour(self) -> OwnColour:
        used = Counter(person.colour for person in self.listed)
        return min(OwnColour, key=used.__getitem__)

    def __contains__(self, person_id: str) -> bool:
        return person_id in self.people or person_id in self.same_as

    def id_now(self, person_id: str) -> str:
        """Return the id that someone has after any merges."""
        return self.same_as.get(person_id, person_id)

    def person(self, person_id: str, name: str = "") -> Person:
        """Return whoever has or had that id, or else a stranger of that name."""
        return self.people.get(self.id_now(person_id)) or Person(name, person_id)

    def at(self, seat: Seat) -> Person:
        return self.person(seat.person, seat.name)

    def called(self, name: str) -> Person | None:
        """Return the listed person who has that name now, in any letter case."""
        key = name_key(name)
        return next((person for person in self.listed if name_key(person.name) == key), None)

    # Changes

    def with_person(self, person: Person) -> "Roster":
        """Add or change someone. A name that another has taken meanwhile gets a number."""
        if person.id in self.same_as:
            return self
        others = [each.name for each in self.named if each.id != person.id]
        name = person.name and numbered([*others, person.name])[-1]
        return replace(self, people={**self.people, person.id: replace(person, name=name)})

    def with_newcomer(self, person: Person) -> "Roster":
        return self if person.id in self else self.with_person(person)

    def merged(self, person_id: str, into: str) -> "Roster":
        """Make two people one, who has the name and the choices of the second."""
        gone, kept = self.id_now(person_id), self.id_now(into)
        if gone == kept or not self.people.keys() >= {gone, kept}:
            return self
        people = {key: person for key, person in self.people.items() if key != gone}
        people[kept] = replace(people[kept], removed=False)
        same_as = {old: kept if new == gone else new for old, new in self.same_as.items()}
        return Roster(people, same_as | {gone: kept})

    # Bringing what was stored up to date

    def labelled(self, setup: Setup) -> Setup:
        """Give the people at a table their present names and ids.

        Two seats whose people have been merged keep their own ids, so that each keeps its rack.
        """
        for number, seat in enumerate(setup.seats):
            if seat.person in self:
                person = self.at(seat)
                its_id = seat.person if person.id in setup.people else person.id
                now = replace(seat, name=person.name or seat.name, person=its_id)
                setup = setup.with_seat(number, now)
        return setup

    def labelled_game(self, game: PastGame) -> PastGame:
        def now(who: Participant) -> Participant:
            person = self.person(who.person, who.name)
            return Participant(person.name or who.name, person.id)

        sides = tuple(tuple(map(now, side)) for side in game.sides)
        return replace(game, sides=sides, left=tuple(map(now, game.left)))
