"""The web site: the page's files, a WebSocket for each phone, and the refusal of all else."""

import asyncio
import json
import logging
import socket
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web

from game.phones import limits
from game.phones.connection_limit import ConnectionLimit
from game.phones.listeners import Listeners
from game.phones.page_files import page_files
from game.phones.reports import Asked, Closed, Message, Report
from game.phones.requests import read_request

_SECONDS_TO_CLOSE, _SECONDS_FOR_LAST_WORDS = 0.5, 0.15
_HEADERS = {
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

# aiohttp quotes a malformed request in its log, and that might hold an invitation.
_SILENT = logging.Logger("phones")
_SILENT.disabled = True


class Site:
    """Answers requests that are addressed to this computer and come from its own page."""

    def __init__(
        self, listeners: Listeners, language: str, report: Callable[[Report], None]
    ) -> None:
        self._listeners, self._files, self._report = listeners, page_files(language), report
        self._limit = ConnectionLimit()
        self._hosts: set[str] = set()
        self._servers: dict[socket.socket, tuple[str, asyncio.Server]] = {}
        self._sockets: set[_Socket] = set()
        # Windows' usual loop closes the listener at any error in accepting (CPython issue 93821).
        self._loop = asyncio.SelectorEventLoop()
        self._time_to_look = asyncio.Event()

    def serve(self, look: Callable[[], bool]) -> None:
        """Serve until `look` returns False. It is called now and then, to refresh the listeners."""
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(look))

    def look_now(self) -> None:
        """Have `look` called at once. Any thread may ask."""
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._time_to_look.set)

    async def _serve(self, look: Callable[[], bool]) -> None:
        handler = web.Server(
            self._answer,
            access_log=None,
            logger=_SILENT,
            max_line_size=limits.LINE_BYTES,
            max_field_size=limits.LINE_BYTES,
            max_headers=limits.HEADERS,
            lingering_time=0,
        )
        try:
            while look():
                await self._follow_listeners(handler)
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._time_to_look.wait(), limits.SECONDS_BETWEEN_LOOKS)
                self._time_to_look.clear()
        finally:
            for _, server in self._servers.values():
                server.close()
            if self._sockets:  # their pages are reading that the laptop has left
                await asyncio.sleep(_SECONDS_FOR_LAST_WORDS)
            self._limit.drop_all()
            await handler.shutdown(_SECONDS_TO_CLOSE)

    async def _follow_listeners(self, handler: web.Server) -> None:
        names, sockets = self._listeners.names, self._listeners.sockets.values()
        self._hosts = {str(address) for address in names}
        self._hosts |= {host for host, port in names if port == 80}  # browsers leave 80 out
        for gone in self._servers.keys() - sockets:
            host, server = self._servers.pop(gone)
            server.close()
            self._limit.drop_all(host)
        for new in sockets - self._servers.keys():
            server = await self._loop.create_server(lambda: self._limit.guard(handler), sock=new)
            self._servers[new] = new.getsockname()[0], server

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host = request.headers.get("Host", "").lower()
        if host not in self._hosts:
            return _refusal(421, "Use the address that the laptop shows.")
        if request.headers.get("Origin", f"http://{host}").lower() != f"http://{host}":
            return _refusal(403, "Only the game's own page may ask.")
        if request.body_exists:
            return _refusal(413, "A request has no body.")
        if request.method not in ("GET", "HEAD"):
            return _refusal(405, "Only GET is answered.")
        if request.path == "/socket":
            return await self._talk(request)
        if request.path not in self._files:
            return _refusal(404, "There is no such page.")
        body, kind = self._files[request.path]
        policy = (
            f"default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' blob:;"
            " media-src data:; frame-ancestors 'none'"
        )
        headers = _HEADERS | {"Content-Security-Policy": policy}
        response = web.Response(body=body, headers=headers | {"Content-Type": kind})
        response.force_close()
        return response

    async def _talk(self, request: web.BaseRequest) -> web.StreamResponse:
        response = web.WebSocketResponse(
            timeout=_SECONDS_TO_CLOSE,
            receive_timeout=limits.SECONDS_OF_SILENCE,
            max_msg_size=limits.MESSAGE_BYTES,
            compress=False,
        )
        transport = request.transport
        if transport is None or not response.can_prepare(request):
            return _refusal(400, "This is a WebSocket.")
        await response.prepare(request)
        connection = _Socket(response, transport, self._limit)
        self._sockets.add(connection)
        try:
            await connection.run(self._report)
        finally:
            self._sockets.remove(connection)
            self._report(Closed(connection))
        return response


class _Socket:
    """The `Connection` to one open page."""

    def __init__(
        self, response: web.WebSocketResponse, transport: asyncio.Transport, limit: ConnectionLimit
    ) -> None:
        self._response, self._transport, self._limit = response, transport, limit
        self._loop = asyncio.get_running_loop()
        self._unsent: asyncio.Queue[Message] = asyncio.Queue(limits.UNSENT_MESSAGES)
        self._heard_at: deque[float] = deque(maxlen=limits.MESSAGES_A_SECOND)
        self._is_dismissed = False

    def admit(self) -> None:
        self._in_own_thread(lambda: self._limit.keep(self._transport))

    def send(self, message: Message) -> None:
        self._in_own_thread(lambda: self._queue(message))

    def close(self) -> None:
        self._in_own_thread(self._dismiss)

    async def run(self, report: Callable[[Report], None]) -> None:
        """Report requests and send messages until the page goes, falls silent or misbehaves."""
        writer = asyncio.create_task(self._write())
        try:
            await self._read(report)
        except TimeoutError:
            self._transport.abort()
        except ValueError as error:
            why = str(error).encode("ascii", "replace")[:100]
            await self._response.close(code=WSCloseCode.POLICY_VIOLATION, message=why)
        finally:
            writer.cancel()

    async def _read(self, report: Callable[[Report], None]) -> None:
        async for message in self._response:
            if message.type is not WSMsgType.TEXT:
                raise ValueError("not text")
            self._check_rate()
            if self._is_dismissed:
                continue
            if message.data == "ping":  # a page can't send the protocol's own pings
                self._queue({"type": "pong"})
            else:
                report(Asked(self, read_request(message.data)))

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while True:
                await self._response.send_str(json.dumps(await self._unsent.get()))

    def _dismiss(self) -> None:
        # Safari may drop a message that comes just before a close, so the page is left to close.
        self._is_dismissed = True
        self._loop.call_later(limits.SECONDS_TO_HANG_UP, self._transport.abort)

    def _check_rate(self) -> None:
        now, heard_at = self._loop.time(), self._heard_at
        if len(heard_at) == heard_at.maxlen and now - heard_at[0] < 1:
            raise ValueError("too many messages")
        heard_at.append(now)

    def _queue(self, message: Message) -> None:
        if self._unsent.full():
            self._transport.abort()
        else:
            self._unsent.put_nowait(message)

    def _in_own_thread(self, call: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(call)


def _refusal(status: int, why: str) -> web.Response:
    response = web.Response(status=status, text=why, headers=_HEADERS)
    response.force_close()
    return response
