"""Phones for tests: a game with a server on loopback, and a client that speaks as the page does."""

import asyncio
import json
import secrets
import time
from unittest.mock import Mock

import aiohttp
import pytest

from game.phones.addresses import Address
from game.phones.memory import PhoneMemory
from game.phones.phones import Phones
from game.phones.seat_view import Looks
from game.play.session import Session
from game.storage.disk_thread import DiskThread
from game.storage.formats.preferences import Preferences
from game.storage.store import Store
from tests.support.games import TABLES, find, saved

LOOPBACK = Address("127.0.0.1", 0)
PATIENCE = 30  # seconds, for a busy machine; nothing waits this long unless it is failing


class Laptop:
    """A session and its phones, without a window."""

    def __init__(self, folder, saved_game, address=LOOPBACK):
        self.looks = Looks("en", Preferences())
        memory = PhoneMemory(Store(folder, DiskThread(pytest.fail, in_background=False), Mock()))
        memory.load()
        self.phones = Phones(memory, lambda person: self.looks)
        if address:
            self.phones.hosting.fix_address(address)
        self.open(saved_game, rematch=False)

    def open(self, saved_game, rematch):
        self.session, self.news = Session(saved_game), []
        self.phones.open_game(self.session, rematch=rematch, rejoin=not rematch)
        self.phones.listen(lambda news: news and self.news.append(news))

    def update(self):
        self.phones.update()

    def close(self):
        self.phones.close()


class AtTheWindow:
    """The same for a `Driver`, whose window then has the phones."""

    def __init__(self, driver):
        self.driver, self.phones = driver, driver.profile.phones

    def update(self):
        self.driver.wait(0)

    def seat_phone(self, seat):
        return seat_phone(self, seat)


class Client:
    """A WebSocket to the server. The laptop is given time whenever this waits."""

    def __init__(self, laptop, **headers):
        self.laptop, self.received = laptop, []
        self._loop = asyncio.new_event_loop()
        wait_until(laptop, lambda: laptop.phones.hosting.listening)
        try:
            self._run(self._connect(headers))
        except aiohttp.ClientError:
            self._run(self._http.close())
            self._loop.close()
            raise

    async def _connect(self, headers):
        self._http = aiohttp.ClientSession()
        address = f"ws://{self.laptop.phones.hosting.listening.address}/socket"
        self.socket = await self._http.ws_connect(address, headers=headers)

    def _run(self, coroutine):
        task, deadline = self._loop.create_task(coroutine), time.monotonic() + PATIENCE
        while not task.done():
            assert time.monotonic() < deadline, "the server didn't answer"
            self.laptop.update()
            self._loop.run_until_complete(asyncio.wait([task], timeout=0.002))
        return task.result()

    def send_text(self, text):
        self._run(self.socket.send_str(text))

    def send_at_once(self, texts):
        async def send_all():
            for text in texts:
                await self.socket.send_str(text)

        self._run(send_all())

    def send(self, kind, **fields):
        self.send_text(json.dumps({"type": kind, **fields}))

    def take_turn(self):
        """Make the first move that the latest view offers. Its `view` must be up to date."""
        offers = [end for tile in self.view["rack"] for end in tile["ends"] if end["fits"]]
        buttons = [each["request"] for each in self.view["buttons"]]
        request = buttons[0] if buttons else {"type": "move", "move": offers[0]["move"]}
        self.send_text(json.dumps(request | {"view": self.view["number"]}))

    def catch_up(self):
        """Read all that has been sent so far."""
        self.send_text("ping")
        while (message := self.receive())["type"] != "pong":
            if message["type"] == "view":
                self.view = message

    def receive(self):
        """The next message, or None once the connection has closed."""
        message = self._run(self.socket.receive())
        if message.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.received.append(message.data)
        return json.loads(message.data)

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.receive()

    def join(self, invitation=None, key=None, **fields):
        self.key = key or secrets.token_hex(16)
        return self.ask("join", key=self.key, invitation=invitation, **fields)

    def close(self):
        if not self._loop.is_closed():
            self._loop.run_until_complete(self._http.close())
            self._loop.close()


def seat_phone(laptop, seat):
    """Invite a seat and join it. The client's `view` is the first that it was sent."""
    laptop.phones.invite(seat)
    client = Client(laptop)
    client.view = client.join(laptop.phones.invitation_for(seat).token)
    return client


def wait_until(laptop, condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
        laptop.update()


def four_people(rules=TABLES[0], turns=4, **extras):
    """A save that many turns into a hand, with seat 0 to choose among some plays."""

    def wanted(match):
        view = match.view(0)
        return len(view.position.turns) == turns and len(view.plays) > 1

    return saved(find(rules, wanted), humans=range(rules.seats), **{"seed": "secret"} | extras)
