"""The one code that serves the whole room, and the phones that have come in by it."""

import secrets
from dataclasses import dataclass
from typing import NamedTuple

from game.people.roster import Person
from game.phones import limits
from game.phones.pages import Dismissal, Page, turn_away
from game.phones.pairings import is_same_secret
from game.phones.reports import Connection

CODE_DIGITS = 6


class Code(NamedTuple):
    """The room's code in its two forms."""

    token: str  # in the QR code
    digits: str | None  # to type; None once too many wrong ones have been tried


@dataclass(slots=True, eq=False)
class Guest:
    """A page that has shown the code, and is nobody's yet."""

    page: Page
    claim: Person | None = None  # who it says it is, while the laptop has yet to answer


class Door:
    """Lets phones in while the laptop shows the code. A door that is shut forgets its code."""

    def __init__(self) -> None:
        self.code: Code | None = None
        self.is_shown = False
        self.guests: list[Guest] = []
        self.names_added = 0
        self._wrong_codes: set[str] = set()  # a page that repeats one has made no new guess

    @property
    def claims(self) -> list[Guest]:
        return [guest for guest in self.guests if guest.claim]

    def show(self) -> None:
        if self.code is None:
            digits = f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}"
            self.code = Code(secrets.token_urlsafe(16), digits)
        self.is_shown = True

    def hide(self) -> None:
        """Refuse the code until it is shown again. Those who are in may finish sitting down."""
        self.is_shown = False

    def shut(self) -> None:
        for guest in self.guests:
            turn_away(guest.page.connection, "not_shown")
        self.code, self.is_shown, self.guests = None, False, []
        self.names_added, self._wrong_codes = 0, set()

    def why_not(self, secret: str) -> Dismissal | None:
        """Return why that secret doesn't open the door, or None if it does."""
        if self.code is None or not self.is_shown:
            return "not_shown"
        if any(form and is_same_secret(form, secret) for form in self.code):
            return None
        if len(secret) != CODE_DIGITS:
            return "not_shown"
        if self.code.digits:
            self._wrong_codes.add(secret)
        if len(self._wrong_codes) < limits.WRONG_CODES:
            return "wrong_code"
        self.code = self.code._replace(digits=None)
        return "locked"

    def let_in(self, page: Page) -> None:
        self.guests.append(Guest(page))
        page.connection.admit()

    def guest_on(self, connection: Connection) -> Guest | None:
        return next((each for each in self.guests if each.page.connection is connection), None)
