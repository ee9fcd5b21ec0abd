"""Requests that the page would never make. Each is refused, and the game goes on."""

import socket
from contextlib import suppress

import aiohttp
import pytest

from game.phones import limits
from game.phones.page_files import page_files
from tests.support.phones import PATIENCE, four_people, wait_until


@pytest.fixture
def laptop(open_laptop, seat_phone, capfd):
    """Whatever the test does, a phone that had joined can still play, and nothing is printed."""
    laptop = open_laptop(four_people())
    phone = seat_phone(laptop, 0)
    yield laptop
    move = str(laptop.session.view(0).plays[0])
    phone.send("move", view=phone.view["number"], move=move)
    wait_until(laptop, lambda: laptop.session.to_act == 1)
    assert capfd.readouterr() == ("", "")


@pytest.fixture(autouse=True)
def patient_server(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_OF_SILENCE", 10 * PATIENCE)


def dial(laptop):
    return socket.create_connection(laptop.phones.hosting.shown, PATIENCE)


def everything_from(connection):
    answer = b""
    with suppress(ConnectionError):
        while part := connection.recv(65536):
            answer += part
    return answer.decode()


def answer_to(laptop, request):
    address = laptop.phones.hosting.shown
    with dial(laptop) as connection:
        connection.sendall(request.replace("HERE", str(address)).encode() + b"\r\n\r\n")
        return everything_from(connection)


GET = "GET / HTTP/1.1\r\nHost: HERE"
REFUSED = {
    "foreign host": ("GET / HTTP/1.1\r\nHost: elsewhere.invalid", 421),
    "another port": ("GET / HTTP/1.1\r\nHost: 127.0.0.1:1", 421),
    "no host": ("GET / HTTP/1.0", 421),
    "foreign origin": (f"{GET}\r\nOrigin: http://elsewhere.invalid", 403),
    "null origin": (f"{GET}\r\nOrigin: null", 403),
    "a body": ("POST / HTTP/1.1\r\nHost: HERE\r\nContent-Length: 999999999", 413),
    "another method": ("DELETE / HTTP/1.1\r\nHost: HERE", 405),
    "another file": ("GET /../text/en/game.toml HTTP/1.1\r\nHost: HERE", 404),
    "no upgrade": ("GET /socket HTTP/1.1\r\nHost: HERE", 400),
    "long line": (f"GET /{'a' * limits.LINE_BYTES}a HTTP/1.1\r\nHost: HERE", 400),
    "long header": (f"{GET}\r\nX: {'a' * limits.LINE_BYTES}a", 400),
    "many headers": (GET + "\r\nX: y" * (limits.HEADERS + 1), 400),
    "not HTTP": ("\x16\x03\x01 hello", 400),
}


@pytest.mark.parametrize(("request_text", "status"), REFUSED.values(), ids=REFUSED)
def test_a_bad_request_is_refused(laptop, request_text, status):
    assert answer_to(laptop, request_text).split()[1] == str(status)


def test_the_page_may_fetch_nothing_from_elsewhere(laptop):
    answer = answer_to(laptop, GET)
    assert answer.startswith("HTTP/1.1 200")
    assert "Content-Security-Policy: default-src 'self';" in answer


def test_the_page_is_small():
    assert sum(len(file.body) for file in page_files("en").values()) < 200_000  # and four faces


def test_another_sites_page_gets_no_socket(laptop, connect):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        connect(laptop, Origin="http://elsewhere.invalid")


MALFORMED = [
    "",
    "[]",
    "[" * 1000,
    '{"type": []}',
    '{"type": "move", "view": true, "move": "pass"}',
    '{"type": "move", "view": 1, "move": "9-3@left"}',
    '{"type": "arrange", "order": "ñ"}',
    '{"type": "say", "word": {}}',
    '{"type": "say", "word": "<b>"}',
    '{"type": "join", "key": "short"}',
    '{"type": "sit", "person": 7}',
    '{"type": "sit"}',
    '{"type": "sort"}' + " " * limits.MESSAGE_BYTES,
]


@pytest.mark.parametrize("text", MALFORMED, ids=range(len(MALFORMED)))
def test_a_malformed_or_oversized_message_ends_its_connection(laptop, seat_phone, text):
    phone = seat_phone(laptop, 1)
    phone.send_text(text)
    assert phone.receive() is None


def test_a_flood_of_messages_ends_its_connection(laptop, connect):
    client = connect(laptop)
    client.send_at_once(["ping"] * (limits.MESSAGES_A_SECOND + 1))
    assert len(list(iter(client.receive, None))) <= limits.MESSAGES_A_SECOND


@pytest.mark.parametrize("limit", ["CONNECTIONS", "CONNECTIONS_FROM_ONE_DEVICE"])
def test_a_connection_too_many_is_refused_until_there_is_room(laptop, limit, closing, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 10 * PATIENCE)
    monkeypatch.setattr(limits, limit, 5)
    idle = [closing(dial(laptop)) for _ in range(4)]
    assert everything_from(closing(dial(laptop))).startswith("HTTP/1.1 503")
    idle[0].sendall(b"?\r\n\r\n")
    everything_from(idle[0])
    assert answer_to(laptop, GET).startswith("HTTP/1.1 200")


def test_a_connection_that_never_joins_is_dropped(laptop, closing, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 1)
    slow = closing(dial(laptop))
    slow.sendall(b"GET / HT")
    assert everything_from(slow) == ""
