"""Starting and stopping the server, and choosing its networks, from the window's thread."""

import threading
import time
from collections.abc import Iterator

from game.phones.addresses import Address
from game.phones.reports import Failed, Listening, Moved, Offline, Report
from game.phones.server import Server


class Hosting:
    """The server, if one is running, and where the next will listen."""

    def __init__(self) -> None:
        self.address: Address | None = None  # where it last listened, or has been told to
        self.only_there = False  # rather than anywhere on the home network, if that fails
        self.also: tuple[str, ...] = ()  # the other networks that it has been asked to listen on
        self.listening: Listening | None = None
        self.is_offline = False  # running, but on no network
        self.failure: Exception | None = None
        self._server: Server | None = None
        self._last_server: Server | None = None
        self._shown_host = ""
        self._is_fixed = False
        self._woken = threading.Event()

    @property
    def is_on(self) -> bool:
        return self._server is not None

    @property
    def shown(self) -> Address | None:
        """The address to give out: the home network's, unless another has been chosen."""
        listening = self.listening.addresses if self.listening else ()
        chosen = (each for each in listening if each.host == self._shown_host)
        return next(chosen, next(iter(listening), None))

    @property
    def has_another_address(self) -> bool:
        return bool(set(self._hosts) - {self.shown and self.shown.host})

    def fix_address(self, address: Address) -> None:
        """Listen only there, for the rest of this run."""
        self.address, self.only_there, self._is_fixed = address, True, True

    def prefer_address(
        self, address: Address | None, also: tuple[str, ...] = (), *, only_there: bool = False
    ) -> None:
        """Listen where a game's phones expect it, unless the address is fixed."""
        if not self._is_fixed:
            self.address, self.also, self.only_there = address, also, only_there

    def start(self, language: str) -> None:
        """Start the server if it is off, and return at once. The page starts in that language."""
        if self._server is None:
            self.failure = None
            self._server = Server(
                self.address,
                self.also,
                language,
                self._woken.set,
                only_there=self.only_there,
                after=self._last_server,
            )

    def stop(self) -> None:
        if self._server:
            self._server.stop()
            self._last_server = self._server
        self._server = self.listening = self.failure = None
        self._shown_host, self.is_offline = "", False

    def show_another_address(self) -> None:
        """Give out this computer's next address, such as a VPN's. Phones at the others stay."""
        if not (self._server and self.listening and (hosts := self._hosts)):
            return
        now = hosts.index(self.shown.host) if self.shown else -1
        self._shown_host = hosts[(now + 1) % len(hosts)]
        if self._shown_host in self.listening.other_hosts:
            self.also = tuple(dict.fromkeys([*self.also, self._shown_host]))
            self._server.also_listen_at(self.also)

    def reports(self) -> Iterator[Report]:
        self._woken.clear()
        for report in self._server.reports() if self._server else ():
            if isinstance(report, Listening):
                self.listening, self.is_offline = report, not report.addresses
                if self._has_moved_to(report.addresses):
                    yield Moved()
            elif isinstance(report, Offline):
                self.listening, self.is_offline = None, True
            elif isinstance(report, Failed):
                self.stop()
                self.failure = report.error
            yield report

    def wait(self, seconds: float) -> None:
        """Sleep for that long, or until there is a report."""
        if self._server:
            self._woken.wait(seconds)
        else:
            time.sleep(seconds)

    def wait_until_started(self) -> None:
        if self._server:
            self._server.wait_until_started()

    def wait_until_stopped(self) -> None:
        if self._last_server:
            self._last_server.wait_until_stopped()

    @property
    def _hosts(self) -> list[str]:
        if self.listening is None:
            return []
        return [*(each.host for each in self.listening.addresses), *self.listening.other_hosts]

    def _has_moved_to(self, addresses: tuple[Address, ...]) -> bool:
        """Note the home network's address, and return whether phones knew it by another."""
        before = self.address
        if before and self.only_there:
            self.address = Address(before.host, addresses[0].port)
            return False
        self.address = next((each for each in addresses if each.host not in self.also), before)
        self.address = self.address or next(iter(addresses), None)
        return before is not None and self.address != before
