"""Who may sit down from a phone, and what a phone is told before it has a table to show."""

from typing import Protocol

from game.people.people import People
from game.people.roster import Person
from game.phones.pairings import Pairings, occasion_of_night
from game.phones.remote_game import RemoteGame
from game.phones.reports import Message
from game.phones.requests import Sit
from game.storage.formats.person_ids import listed_name
from game.text.names import LONGEST_NAME
from game.text.translator import Translator


class Gathering(Protocol):
    """The night with friends, as far as phones take part in it."""

    @property
    def night_id(self) -> str: ...
    @property
    def here(self) -> list[Person]: ...
    def is_here(self, person: str) -> bool: ...
    def has_tiles(self, person: str) -> bool: ...
    def arrive(self, person: Person) -> None: ...
    def leave(self, person: Person) -> None: ...


class NotANameError(ValueError):
    """What a guest chose or typed can't be sat down. The argument is a phrase's key."""


class Company:
    """The people of one occasion: anyone at all for a night, and otherwise a game's players."""

    def __init__(self, people: People, night: Gathering) -> None:
        self._people, self.night = people, night
        self.occasion = ""  # a digest of the night's id, or of a lone game's seed
        self.game: RemoteGame | None = None

    @property
    def is_a_night(self) -> bool:
        return self.occasion == occasion_of_night(self.night.night_id)

    @property
    def seats(self) -> dict[str, int]:
        """The seat of each person in the game on the screen, by their id."""
        return self.game.people if self.game else {}

    @property
    def candidates(self) -> list[Person]:
        """Those whom a guest may say they are. Whoever is here already comes first."""
        if self.is_a_night:
            everyone = (*self.night.here, *self._people.roster.named)
            return list({person.id: person for person in everyone}.values())
        return [self.person(each) for each in self.seats]

    def person(self, person_id: str) -> Person:
        seat = self.seats.get(person_id)
        name = self.game.setup.names[seat] if self.game and seat is not None else ""
        return self._people.roster.person(person_id, name)

    def has_tiles(self, person: str) -> bool:
        return self.night.has_tiles(person) if self.is_a_night else person in self.seats

    def meant_by(self, sit: Sit, *, may_add: bool) -> Person:
        """Return whom a guest has chosen, or somebody new. Raises `NotANameError`."""
        name = listed_name(sit.name)
        known = self._people.roster.called(name) if name else None
        wanted = known.id if known else sit.person
        if found := next((each for each in self.candidates if each.id == wanted), None):
            return found
        if sit.person or not (self.is_a_night and may_add):
            raise NotANameError("phone.not_listed")
        if not 0 < len(name) <= LONGEST_NAME:
            raise NotANameError("phone.not_a_name")
        return Person(name, colour=self._people.roster.least_used_colour)

    def is_new(self, person: Person) -> bool:
        return person.id not in self._people.roster

    # Messages

    def who_are_you(self, words: Translator, claim: Person | None, pairings: Pairings) -> Message:
        """Return the names for a guest to choose from, or word that the laptop has been asked."""
        people = [
            {"id": each.id, "name": _name(words, each), "taken": each.id in pairings.digests}
            for each in self.candidates
        ]
        return {
            "type": "who",
            "language": words.language,
            "people": people,
            "may_add": self.is_a_night,
            "asked": claim and words("phone.asked", name=_name(words, claim)),
        }

    def before_the_deal(self, words: Translator, person: str) -> Message:
        name, is_here = _name(words, self.person(person)), self.night.is_here(person)
        return {
            "type": "lobby",
            "language": words.language,
            "text": words("phone.seated" if is_here else "phone.gone", name=name),
            "names": [_name(words, each) for each in self.night.here],
            "presence": self.presence(words, person),
            "not_me": None if self.has_tiles(person) else words("phone.not_me", name=name),
        }

    def presence(self, words: Translator, person: str) -> Message | None:
        """Return the button by which someone leaves the night, or joins it again."""
        if not self.is_a_night:
            return None
        kind = "leave" if self.night.is_here(person) else "arrive"
        return {"label": words(f"phone.{kind}"), "request": {"type": kind}}


def _name(words: Translator, person: Person) -> str:
    return Translator(words.language, [listed_name(person.name) or words("seat.you")]).names[0]
