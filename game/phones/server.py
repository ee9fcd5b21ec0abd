"""The server's thread. It knows nothing of the game, and hands over what it hears in a queue."""

import importlib
import logging
import queue
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from game.phones.addresses import Address
from game.phones.listeners import Listeners
from game.phones.reports import Failed, Listening, Offline, Report

if TYPE_CHECKING:
    from game.phones.web import Site

_SECONDS_TO_STOP = 2.0

log = logging.getLogger(__name__)


class Server:
    """Starts serving the page in a thread of its own, and returns at once."""

    def __init__(
        self,
        address: Address | None,
        also: tuple[str, ...],
        language: str,
        wake: Callable[[], None],
        *,
        only_there: bool = False,
        after: "Server | None" = None,
    ) -> None:
        """Start the thread, in which `wake` is called whenever there is a report.

        The thread first waits for the server that it comes `after`, whose port it may want.
        """
        self._listeners, self._also = Listeners(address, only_there=only_there), also
        self._language, self._wake, self._after = language, wake, after
        self._reports: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self._site: Site | None = None
        self._whereabouts: Listening | Offline | None = None
        self._is_stopping = False
        self._settled = threading.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def reports(self) -> Iterator[Report]:
        """Yield the reports that have come in so far.

        Later ones wait, so that a flood can't hold up a frame.
        """
        for _ in range(self._reports.qsize()):
            yield self._reports.get()

    def also_listen_at(self, hosts: tuple[str, ...]) -> None:
        self._also = hosts
        self._nudge()

    def wait_until_started(self) -> None:
        """Block until the server has made its first report."""
        self._settled.wait()

    def stop(self) -> None:
        self._is_stopping = True
        self._nudge()

    def wait_until_stopped(self) -> None:
        self._thread.join(_SECONDS_TO_STOP)

    def _nudge(self) -> None:
        if self._site:
            self._site.look_now()

    def _run(self) -> None:
        try:
            self._serve()
        except Exception as error:  # the game goes on at the laptop, whatever it was
            if not isinstance(error, OSError):
                log.exception("an unexpected error stopped the phones' server")
            self._report(Failed(error))

    def _serve(self) -> None:
        # These take many frames to load, so it is done here and not in the window's thread.
        from game.phones import web

        importlib.import_module("segno")

        if self._after:
            self._after.wait_until_stopped()
            self._after = None
        self._site = web.Site(self._listeners, self._language, self._report)
        self._site.serve(self._look_at_the_networks)

    def _look_at_the_networks(self) -> bool:
        """Bring the listeners up to date, and report any change. False once it is time to stop."""
        if self._is_stopping:
            return False
        whereabouts = self._listeners.refresh(self._also) or Offline()
        if whereabouts != self._whereabouts:
            self._whereabouts = whereabouts
            self._report(whereabouts)
        return True

    def _report(self, report: Report) -> None:
        self._reports.put(report)
        self._settled.set()
        self._wake()
