"""What the server's thread tells the window's thread."""

from dataclasses import dataclass
from typing import Any, Protocol

from game.phones.addresses import Address
from game.phones.requests import Request

Message = dict[str, Any]  # for the page, as JSON


class Connection(Protocol):
    """The connection to an open page. Its methods may be called from any thread, and never wait."""

    def admit(self) -> None:
        """Let the connection stay open, since it has shown a good key."""

    def send(self, message: Message) -> None: ...

    def close(self) -> None:
        """Close the connection, once the messages already sent have gone out."""


@dataclass(frozen=True, slots=True)
class Listening:
    """The server is up."""

    address: Address  # to give to phones
    other_hosts: tuple[str, ...] = ()  # on this computer's other networks


@dataclass(frozen=True, slots=True)
class Failed:
    """The server couldn't start, or has stopped by itself."""

    error: Exception


@dataclass(frozen=True, slots=True)
class Asked:
    """A page has sent a request."""

    connection: Connection
    request: Request


@dataclass(frozen=True, slots=True)
class Closed:
    """A page has gone."""

    connection: Connection


Report = Listening | Failed | Asked | Closed
