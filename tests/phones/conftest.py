import os

import pytest

from tests.support import phones
from tests.support.phones import LOOPBACK, Client, Laptop


@pytest.fixture
def open_laptop(tmp_path, closing):
    def opener(saved_game, address=LOOPBACK):
        return closing(Laptop(tmp_path, saved_game, address))

    return opener


@pytest.fixture
def connect(closing):
    return lambda laptop, **headers: closing(Client(laptop, **headers))


@pytest.fixture
def seat_phone(closing):
    return lambda laptop, seat: closing(phones.seat_phone(laptop, seat))


@pytest.fixture
def scan(closing):
    return lambda laptop: closing(phones.scan(laptop))


@pytest.fixture(scope="module")
def browser():
    from tests.support.browser import chromium, chromium_path

    if not chromium_path():
        assert not os.environ.get("CI"), "CI needs Chromium"
        pytest.skip("needs Chromium")
    with chromium() as started:
        yield started
