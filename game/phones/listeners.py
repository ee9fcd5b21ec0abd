"""The sockets that the server listens on, as this computer's networks come and go."""

import socket
from collections.abc import Sequence
from contextlib import suppress

from game.phones import addresses
from game.phones.addresses import Address
from game.phones.reports import Listening


class Listeners:
    """A socket on the home network, and one on each other network that has been asked for.

    With `only_there` it listens at the `wanted` address alone, whatever happens to the networks.
    """

    def __init__(self, wanted: Address | None, *, only_there: bool) -> None:
        self._wanted, self._only_there = wanted, only_there
        self._port = wanted.port if wanted else addresses.USUAL_PORT
        self.sockets: dict[str, socket.socket] = {}  # by host

    def refresh(self, also: Sequence[str]) -> Listening | None:
        """Follow the networks, and return where it now listens, or None if nowhere.

        A socket that it drops is the caller's to close. Raises `OSError` if it can't be
        `only_there`.
        """
        if self._wanted and self._only_there:
            return self._listen_only_at(self._wanted)
        home = addresses.usable(addresses.home_hosts())
        present = [*home, *addresses.usable(addresses.vpn_hosts())]
        known = [*self.sockets, *([self._wanted.host] if self._wanted else [])]
        main = [host for host in known if host in home][:1] or home[:1]
        hosts = dict.fromkeys([*main, *(host for host in also if host in present)])
        self.sockets = {host: each for host in hosts if (each := self._socket_at(host))}
        listening = tuple(Address(*each.getsockname()) for each in self.sockets.values())
        others = tuple(host for host in present if host not in self.sockets)
        return Listening(listening, others) if present else None

    @property
    def names(self) -> set[Address]:
        """Every address by which a request may call this computer."""
        bound = [each.getsockname() for each in self.sockets.values()]
        names = {Address(name, port) for at, port in bound for name in addresses.hosts_reaching(at)}
        return names | {Address(host, self._port) for host in self.sockets if self._only_there}

    def _listen_only_at(self, wanted: Address) -> Listening:
        if not self.sockets:
            self.sockets = {wanted.host: addresses.listen_at(wanted)}
        bound, self._port = self.sockets[wanted.host].getsockname()
        everywhere = wanted.host == addresses.EVERYWHERE
        host = addresses.hosts_reaching(bound)[0] if everywhere else wanted.host
        return Listening((Address(host, self._port),))

    def _socket_at(self, host: str) -> socket.socket | None:
        if host in self.sockets:
            return self.sockets[host]
        for port in (self._port, addresses.USUAL_PORT, 0):
            with suppress(OSError):
                listener = addresses.listen_at(Address(host, port))
                self._port = listener.getsockname()[1]
                return listener
        return None
