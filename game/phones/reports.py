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
        """Stop hearing the page, and close the connection if the page doesn't soon do so."""


@dataclass(frozen=True, slots=True)
class Listening:
    """The server is up, or its networks have changed."""

    addresses: tuple[Address, ...]  # to give to phones, the home network's first
    other_hosts: tuple[str, ...] = ()  # on this computer's other networks


@dataclass(frozen=True, slots=True)
class Offline:
    """This computer is on no private network. The server waits for one."""


@dataclass(frozen=True, slots=True)
class Moved:
    """The address at which phones knew the server has gone, and it has another."""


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


Report = Listening | Offline | Moved | Failed | Asked | Closed
