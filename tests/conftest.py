import contextlib
import os

import pytest
from hypothesis import HealthCheck, settings

import game.ai  # noqa: F401 - before numpy, so that BLAS has one thread here as in the workers

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")

# The same examples on every run, and no verdict that depends on the machine's speed.
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def fast_machine(monkeypatch):
    """Or the computer's pauses would stretch whenever the tests run on a busy one."""
    monkeypatch.setattr("game.play.computer_seats.slowdown", lambda: 1)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """A server that a test starts takes loopback for the home network, on any free port."""
    monkeypatch.setattr("game.phones.addresses.home_hosts", lambda: ["127.0.0.1"])
    monkeypatch.setattr("game.phones.addresses.vpn_hosts", list)
    monkeypatch.setattr("game.phones.addresses.USUAL_PORT", 0)


@pytest.fixture(autouse=True)
def no_hidden_bugs(monkeypatch, request):
    """A bug in a task for the disk is only logged in the program, and must fail a test."""
    if "expects_a_bug" in request.fixturenames:
        return

    def raise_it(_message, exc_info):
        raise exc_info

    monkeypatch.setattr("game.storage.notices.log.error", raise_it)


@pytest.fixture
def expects_a_bug():
    """Lets such a bug take its usual path."""


@pytest.fixture
def closing():
    """Call it with something to have that closed after the test, the last first."""
    with contextlib.ExitStack() as stack:
        yield lambda thing: stack.enter_context(contextlib.closing(thing))


@pytest.fixture
def launch_app(tmp_path):
    """Opens the program with no screen. Opening it again is quitting and starting it anew."""
    from tests.support.driver import Driver

    drivers = []

    def opener(**options):
        if drivers:
            drivers.pop().close()
        drivers.append(Driver(tmp_path / "data", **options))
        return drivers[0]

    yield opener
    for driver in drivers:
        driver.close()
