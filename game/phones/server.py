"""The server's thread. It knows nothing of the game, and hands over what it hears in a queue."""

import importlib
import logging
import queue
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future

from game.phones import addresses
from game.phones.addresses import Address
from game.phones.reports import Failed, Listening, Report

_SECONDS_TO_STOP = 2.0

log = logging.getLogger(__name__)


class Server:
    """Starts serving the page in a thread of its own, and returns at once."""

    def __init__(
        self,
        address: Address | None,
        language: str,
        wake: Callable[[], None],
        *,
        only_there: bool = False,
        after: "Server | None" = None,
    ) -> None:
        """Start the thread, in which `wake` is called whenever there is a report.

        The thread first waits for the server that it comes `after`, whose port it may want.
        """
        self._wanted, self._only_there, self._language = address, only_there, language
        self._wake, self._after = wake, after
        self._reports: queue.SimpleQueue[Report] = queue.SimpleQueue()
        self._stopping: Future[None] = Future()
        self._settled = threading.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def reports(self) -> Iterator[Report]:
        """Yield the reports that have come in so far.

        Later ones wait, so that a flood can't hold up a frame.
        """
        for _ in range(self._reports.qsize()):
            yield self._reports.get()

    def wait_until_started(self) -> None:
        """Block until the server has reported `Listening` or `Failed`."""
        self._settled.wait()

    def stop(self) -> None:
        if not self._stopping.done():
            self._stopping.set_result(None)

    def wait_until_stopped(self) -> None:
        self._thread.join(_SECONDS_TO_STOP)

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
        wanted = self._wanted
        if wanted and self._only_there:
            listener, others = addresses.listen_at(wanted), []
        else:
            listener, others = addresses.listen_at_home(wanted), addresses.home_hosts()
        with listener:
            bound, port = listener.getsockname()
            hosts = addresses.hosts_reaching(bound)
            if wanted and self._only_there and wanted.host != addresses.EVERYWHERE:
                hosts.insert(0, wanted.host)
            site = web.Site([Address(host, port) for host in hosts], self._language, self._report)
            other_hosts = tuple(host for host in others if host != bound)
            self._report(Listening(Address(hosts[0], port), other_hosts))
            site.serve(listener, until=self._stopping)

    def _report(self, report: Report) -> None:
        self._reports.put(report)
        self._settled.set()
        self._wake()
