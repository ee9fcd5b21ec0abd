"""Sitting a phone down: by its key, by a link, or by the room's code and a name."""

from collections.abc import Callable
from typing import NamedTuple

from game.people.roster import Person
from game.phones import limits
from game.phones.company import Company, NotANameError
from game.phones.door import Door, Guest
from game.phones.pages import OpenPages, Page, turn_away
from game.phones.pairings import LINK_PREFIX, Pairings, digest_of
from game.phones.reports import Connection
from game.phones.requests import Join, Sit


class News(NamedTuple):
    """Something for the laptop to announce: a phrase's key, and the id of whom it is about."""

    key: str
    person: str = ""
    word: str | None = None  # of the table, if they said one


class Reception:
    """Decides whose each page is. A seat with a phone or with tiles takes a press at the laptop."""

    def __init__(self, company: Company, changed: Callable[[News | None], None]) -> None:
        self._company, self._changed = company, changed
        self.door, self.pairings, self.pages = Door(), Pairings(), OpenPages()

    def join(self, connection: Connection, join: Join) -> None:
        page, secret = Page(connection, digest_of(join.key), join.language), join.invitation
        if person := self.pairings.owner_of(page.digest):
            self.pages.add(person, page)
        elif secret is None:
            turn_away(connection, "shut_out")
        elif person := self.pairings.invited_by(secret):
            self._pair(person, page)
        elif secret.startswith(LINK_PREFIX):
            turn_away(connection, "used")
        elif why := self.door.why_not(secret):
            turn_away(connection, why)
        else:
            self.door.let_in(page)
        self._changed(None)

    def sit(self, guest: Guest, sit: Sit) -> str | None:
        """Seat a guest or ask the laptop to, or else return a refusal's phrase key."""
        company = self._company
        try:
            person = company.meant_by(sit, may_add=self.door.names_added < limits.NEW_NAMES)
        except NotANameError as error:
            return str(error)
        self.door.names_added += company.is_new(person)
        if person.id in self.pairings or company.has_tiles(person.id):
            guest.claim = person
            self._changed(None)
        else:
            self._seat(guest, person)
        return None

    def answer(self, guest: Guest, claim: Person | None, *, agreed: bool) -> None:
        """Answer a guest's claim, unless it has changed since it was read on the laptop."""
        if claim and claim == guest.claim and guest in self.door.guests:
            guest.claim = None
            if agreed:
                self._seat(guest, claim)
        self._changed(None)

    def disown(self, person: str) -> None:
        """Put right a press on the wrong name, while that person has no tiles."""
        if self._company.has_tiles(person) or not self._company.is_a_night:
            return
        page = self.pages.remove(person)
        self.pairings.remove(person)
        if self.door.is_shown:
            self.door.let_in(page)
        else:
            turn_away(page.connection, "shut_out")
        self._changed(News("phones.taken_back", person))

    def come_or_go(self, person: str, *, arriving: bool) -> None:
        night = self._company.night
        if self._company.is_a_night and night.is_here(person) != arriving:
            (night.arrive if arriving else night.leave)(self._company.person(person))
            self._changed(News("phones.arrived" if arriving else "phones.left", person))

    def unpair(self, person: str) -> None:
        self.pairings.remove(person)
        self.pages.dismiss(person, "shut_out")

    def forget(self, connection: Connection) -> None:
        """Note that a page has gone."""
        if guest := self.door.guest_on(connection):
            self.door.guests.remove(guest)
        elif person := self.pages.owner_of(connection):
            self.pages.remove(person)
        self._changed(None)

    def _seat(self, guest: Guest, person: Person) -> None:
        self.door.guests.remove(guest)
        if self._company.is_a_night:
            self._company.night.arrive(person)
        self._pair(person.id, guest.page)

    def _pair(self, person: str, page: Page) -> None:
        had_a_phone = person in self.pairings.digests
        if earlier := self.pairings.owner_of(page.digest):  # in another tab, since this one came in
            self.pages.dismiss(earlier, "elsewhere")
        self.pages.dismiss(person, "shut_out")
        self.pairings.pair(person, page.digest)
        self.pages.add(person, page)
        self._changed(News("phones.replaced" if had_a_phone else "phones.joined", person))
