"""The limits on how many connections are open, and for how long. aiohttp has neither."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple, cast

from game.phones import limits

_TOO_MANY = (
    b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 21\r\n\r\n"
    b"Too many connections."
)

MakeHandler = Callable[[], asyncio.BaseProtocol]


class _Open(NamedTuple):
    """The device that a connection comes from, and the timer that will drop it."""

    device: str
    deadline: asyncio.TimerHandle


class ConnectionLimit:
    """Refuses a connection too many, and drops any that isn't kept in time."""

    def __init__(self) -> None:
        self._open: dict[asyncio.Transport, _Open] = {}

    def guard(self, make_handler: MakeHandler) -> asyncio.Protocol:
        """Return the protocol for a new connection, which hands it on if there is room."""
        return _Guard(self, make_handler)

    def add(self, transport: asyncio.Transport) -> bool:
        """Count a new connection and start its deadline.

        Return False if there is no room for it.
        """
        for closed in [each for each in self._open if each.is_closing()]:
            self._open.pop(closed).deadline.cancel()
            closed.abort()  # or it would wait for ever for a device that doesn't read
        device, *_ = transport.get_extra_info("peername") or ("",)
        from_device = sum(each.device == device for each in self._open.values())
        if len(self._open) >= limits.CONNECTIONS:
            return False
        if from_device >= limits.CONNECTIONS_FROM_ONE_DEVICE:
            return False
        deadline = asyncio.get_running_loop().call_later(limits.SECONDS_TO_JOIN, transport.abort)
        self._open[transport] = _Open(device, deadline)
        return True

    def keep(self, transport: asyncio.Transport) -> None:
        if transport in self._open:
            self._open[transport].deadline.cancel()

    def drop_all(self, at_host: str | None = None) -> None:
        """Drop every connection, or those that were made to one of this computer's addresses."""
        for transport in self._open:
            host, *_ = transport.get_extra_info("sockname") or ("",)
            if at_host in (None, host):
                transport.abort()


class _Guard(asyncio.Protocol):
    """A connection's first protocol, which refuses it or hands it on to the real one."""

    def __init__(self, limit: ConnectionLimit, make_handler: MakeHandler) -> None:
        self._limit, self._make_handler = limit, make_handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        stream = cast(asyncio.Transport, transport)
        if self._limit.add(stream):
            handler = self._make_handler()
            stream.set_protocol(handler)
            handler.connection_made(stream)
        else:
            stream.write(_TOO_MANY)
            stream.close()
