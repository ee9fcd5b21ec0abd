"""The pages that are open on people's phones, one to a person."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from game.phones.reports import Connection, Message

# Why a page is turned away. Each has a phrase `phone_page.WHY`.
Dismissal = Literal["not_shown", "used", "wrong_code", "locked", "shut_out", "elsewhere", "closed"]


@dataclass(slots=True)
class Page:
    """A page that has joined, and the last message of each kind that it was sent."""

    connection: Connection
    digest: str  # of its phone's key
    language: str | None  # None for the laptop's
    _shown: dict[bool, Message] = field(default_factory=dict)

    def show(self, messages: Iterable[Message]) -> None:
        """Send those that are news. The faces are kept apart, since they seldom change."""
        for message in messages:
            is_faces = message["type"] == "faces"
            if message != self._shown.get(is_faces):
                self._shown[is_faces] = message
                self.connection.send(message)


class OpenPages:
    """Each person's page, while it is connected."""

    def __init__(self) -> None:
        self._pages: dict[str, Page] = {}

    def __contains__(self, person: str) -> bool:
        return person in self._pages

    def __iter__(self) -> Iterator[tuple[str, Page]]:
        return iter(list(self._pages.items()))

    def owner_of(self, connection: Connection) -> str | None:
        return next((person for person, page in self if page.connection is connection), None)

    def of(self, person: str) -> Page:
        return self._pages[person]

    def add(self, person: str, page: Page) -> None:
        self.dismiss(person, "elsewhere")
        self._pages[person] = page
        page.connection.admit()

    def remove(self, person: str) -> Page:
        return self._pages.pop(person)

    def dismiss(self, person: str, why: Dismissal) -> None:
        if page := self._pages.pop(person, None):
            turn_away(page.connection, why)

    def dismiss_all(self, why: Dismissal) -> None:
        for person, _ in self:
            self.dismiss(person, why)


def turn_away(connection: Connection, why: Dismissal) -> None:
    connection.send({"type": "dismissed", "why": why})
    connection.close()
