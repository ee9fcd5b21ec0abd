"""Phones for tests: a game with a server on loopback, and a client that speaks as the page does."""

import asyncio
import json
import secrets
import time

import aiohttp

from game.phones.addresses import Address
from game.play.session import Session
from tests.support.data_folders import open_profile
from tests.support.games import TABLES, find, saved

LOOPBACK = Address("127.0.0.1", 0)
PATIENCE = 30  # seconds, for a busy machine; nothing waits this long unless it is failing


class Laptop:
    """A session and its phones, without a window."""

    def __init__(self, folder, saved_game, address=LOOPBACK):
        """With no game, it is the page on which a night's people sit down."""
        self.profile = open_profile(folder, seed=1)
        self.phones, self.tonight = self.profile.phones, self.profile.tonight
        if address:
            self.phones.hosting.fix_address(address)
        if saved_game:
            self.open(saved_game, rematch=False)
        else:
            self.phones.gather()

    def deal_tonight(self):
        self.profile.attend(game := self.profile.start_tonight(self.tonight.table))
        self.session = game._session

    def open(self, saved_game, rematch):
        self.session, self.news = Session(saved_game), []
        self.phones.open_game(self.session, rematch=rematch, rejoin=not rematch)
        self.phones.listen(lambda news: news and self.news.append(news))

    def update(self):
        self.phones.update()

    def close(self):
        self.profile.close()


class AtTheWindow:
    """The same for a `Driver`, whose window then has the phones."""

    def __init__(self, driver):
        self.driver, self.phones = driver, driver.profile.phones

    @property
    def session(self):
        return self.driver.hot_seat._session

    @property
    def view_number(self):
        return str(self.phones._company.game._current_number())

    def update(self):
        self.driver.wait(0)

    def seat_phone(self, seat):
        return seat_phone(self, seat)


class Client:
    """A WebSocket to the server. The laptop is given time whenever this waits."""

    def __init__(self, laptop, **headers):
        self.laptop, self.received, self.faces = laptop, [], ()
        self._loop = asyncio.new_event_loop()
        wait_until(laptop, lambda: laptop.phones.hosting.shown)
        try:
            self._run(self._connect(headers))
        except aiohttp.ClientError:
            self._run(self._http.close())
            self._loop.close()
            raise

    async def _connect(self, headers):
        self._http = aiohttp.ClientSession()
        address = f"ws://{self.laptop.phones.hosting.shown}/socket"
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
        self.laptop.update()
        self.send_text("ping")
        self.receive_until("pong")
        self.view = self._latest
        return self.view

    def receive(self):
        """The next message, or None once the connection has closed."""
        message = self._run(self.socket.receive())
        if message.type is not aiohttp.WSMsgType.TEXT:
            return None
        self.received.append(message.data)
        if (read := json.loads(message.data))["type"] == "faces":
            self.faces = read["faces"]
            return self.receive()
        if read["type"] in ("view", "lobby", "who"):
            self._latest = read
        return read

    def receive_until(self, kind):
        while (message := self.receive())["type"] != kind:
            pass
        return message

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


def scan(laptop):
    """Show the code and come in by it. The client's `view` is the list of names."""
    laptop.phones.show_code()
    client = Client(laptop)
    client.view = client.join(laptop.phones.door.code.token)
    return client


def answer_claim(laptop, *, agreed=True):
    wait_until(laptop, lambda: laptop.phones.door.claims)
    guest = laptop.phones.door.claims[0]
    laptop.phones.reception.answer(guest, guest.claim, agreed=agreed)


def person_in(laptop, seat):
    return laptop.session.setup.seats[seat].person


def seat_phone(laptop, seat):
    """Move a seat's tiles to a new phone, whose `view` is up to date."""
    client = scan(laptop)
    client.send("sit", person=person_in(laptop, seat))
    answer_claim(laptop)
    laptop.phones.put_code_away()
    client.catch_up()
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
