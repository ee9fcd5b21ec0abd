"""The pages that are open on people's phones, one to a person."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.phones.reports import Connection, Message

# Why a page is turned away. Each has a phrase `phone_page.WHY`.
Dismissal = Literal["used", "wrong_code", "locked", "shut_out", "elsewhere", "closed"]


@dataclass(slots=True)
class Page:
    """A page that has joined, and the last view that it was sent."""

    person: str
    connection: Connection
    language: str | None  # None for the laptop's
    shown: Message | None = None


class OpenPages:
    """Keeps each open page up to date, and sends it nothing that it has already."""

    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}

    def __contains__(self, person: str) -> bool:
        return person in self._pages

    def on(self, connection: Connection) -> Page | None:
        return next((page for page in self._pages.values() if page.connection is connection), None)

    def add(self, page: Page) -> None:
        self.dismiss(page.person, "elsewhere")
        self._pages[page.person] = page
        page.connection.admit()

    def remove(self, connection: Connection) -> bool:
        """False if it had no page."""
        if page := self.on(connection):
            del self._pages[page.person]
        return page is not None

    def dismiss(self, person: str, why: Dismissal) -> None:
        if page := self._pages.pop(person, None):
            turn_away(page.connection, why)

    def dismiss_all(self, why: Dismissal) -> None:
        for person in list(self._pages):
            self.dismiss(person, why)

    def show(self, view_for: Callable[[Page], Message]) -> None:
        for page in self._pages.values():
            if (view := view_for(page)) != page.shown:
                page.shown = view
                page.connection.send(view)

    def tell(self, message_for: Callable[[Page], Message]) -> None:
        for page in self._pages.values():
            page.connection.send(message_for(page))


def turn_away(connection: Connection, why: Dismissal) -> None:
    connection.send({"type": "dismissed", "why": why})
    connection.close()
