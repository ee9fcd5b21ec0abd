"""Starting, moving and stopping the server, from the window's thread."""

import threading
import time
from collections.abc import Iterator

from game.phones.addresses import Address
from game.phones.reports import Failed, Listening, Report
from game.phones.server import Server


class Hosting:
    """The server, if one is running, and where the next will listen."""

    def __init__(self) -> None:
        self.address: Address | None = None  # where it last listened, or has been told to
        self.only_there = False  # rather than anywhere on the home network, if that fails
        self.listening: Listening | None = None
        self.failure: Exception | None = None
        self._server: Server | None = None
        self._last_server: Server | None = None
        self._language = "en"
        self._is_fixed = False
        self._woken = threading.Event()

    @property
    def is_on(self) -> bool:
        return self._server is not None

    def fix_address(self, address: Address) -> None:
        """Listen only there, for the rest of this run."""
        self.address, self.only_there, self._is_fixed = address, True, True

    def prefer_address(self, address: Address | None, *, only_there: bool = False) -> None:
        """Listen where a game's phones expect it, unless the address is fixed."""
        if not self._is_fixed:
            self.address, self.only_there = address, only_there

    def start(self, language: str) -> None:
        """Start the server if it is off, and return at once. The page starts in that language."""
        if self._server is None:
            self._language, self.failure = language, None
            self._server = Server(
                self.address,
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

    def try_another_network(self) -> None:
        """Move to this computer's next address, if it has several."""
        if self.listening and (others := sorted(self.listening.other_hosts)):
            host, port = self.listening.address
            self.address = Address(next((each for each in others if each > host), others[0]), port)
            self.stop()
            self.start(self._language)

    def reports(self) -> Iterator[Report]:
        self._woken.clear()
        for report in self._server.reports() if self._server else ():
            if isinstance(report, Listening):
                self.listening = report
                host = self.address.host if self.address and self.only_there else None
                self.address = Address(host or report.address.host, report.address.port)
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
