"""Computer seats think in another process, and stay themselves whatever becomes of it."""

import os
import time
from concurrent.futures import wait

import pytest

from game.ai.levels import decide
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.play import machine_speed
from game.play.computer_seats import ComputerPlayer
from game.play.pace import pauses_for
from game.play.seat_player import Pauses
from game.play.worker import Worker
from game.storage.formats.preferences import CHOICES, Preferences
from game.storage.formats.save import SavedGame
from tests.support.games import FakeWorker, find, hot_seat_of, setup_of

PATIENCE = 60
USUAL = Preferences()


def seat_1_with(plays):
    def wanted(match):
        late = len(match.hands[-1].position.turns) > 12
        return late and match.turn == 1 and len(match.view(1).plays) == plays

    return SavedGame(setup_of(Cuban(), level=Level.MAESTRO), find(Cuban(), wanted))


@pytest.fixture
def asked(monkeypatch):
    """The level and the time allowed for each decision, wherever it is made."""
    found = []

    def first_legal(level, view, seed, seconds):
        if view.seat == 1:
            found.append((level, seconds))
        return view.legal[0]

    monkeypatch.setattr("game.play.computer_seats.decide", first_legal)
    return found


@pytest.mark.parametrize("slowdown", [1, 3])
@pytest.mark.parametrize("plays", [0, 1, 4])
@pytest.mark.parametrize("speed", CHOICES["pace"])
def test_the_pause_follows_the_machine_and_not_the_tiles(
    monkeypatch, asked, speed, plays, slowdown
):
    monkeypatch.setattr("game.play.computer_seats.slowdown", lambda: slowdown)
    hot_seat, preferences = hot_seat_of(seat_1_with(plays)), Preferences(pace=speed)
    usual = pauses_for(preferences).computer
    hot_seat.update(preferences, still_for=usual * slowdown - 0.001)
    assert hot_seat.to_act == 1
    hot_seat.update(preferences, still_for=usual * slowdown)
    assert hot_seat.to_act != 1
    assert asked == [(Level.MAESTRO, pytest.approx((usual - 0.2) * slowdown))]


@pytest.mark.parametrize(("seconds", "slowdown"), [(0.01, 1), (0.12, 3), (9, 5)])
def test_a_pause_is_never_shortened_and_at_most_five_times_as_long(monkeypatch, seconds, slowdown):
    monkeypatch.setattr(machine_speed.time, "perf_counter", iter((0, seconds)).__next__)
    found = machine_speed.slowdown()
    monkeypatch.undo()
    assert found == pytest.approx(slowdown)


def test_a_late_answer_is_waited_for(asked, caplog):
    hot_seat = hot_seat_of(seat_1_with(4), worker := FakeWorker(prompt=False))
    hot_seat.update(USUAL, still_for=10)
    assert (hot_seat.to_act, asked) == (1, [])
    worker.answer(0)
    hot_seat.update(USUAL, still_for=10)
    assert (hot_seat.to_act, len(asked), hot_seat.worker_failed, caplog.text) == (2, 1, False, "")


@pytest.mark.parametrize("failure", ["keeps dying", "is stuck"])
def test_without_a_worker_the_same_level_plays(asked, failure):
    hot_seat = hot_seat_of(seat_1_with(4), worker := FakeWorker(prompt=False))
    hot_seat.update(USUAL, still_for=0)
    for attempt in range(3 if failure == "keeps dying" else 0):
        worker.asked[attempt][0].set_exception(MemoryError())
        hot_seat.update(USUAL, still_for=0)
    hot_seat.update(USUAL, still_for=1 if failure == "keeps dying" else 30)
    assert (hot_seat.to_act, hot_seat.worker_failed) == (2, True)
    assert [level for level, _ in asked] == [Level.MAESTRO]


def test_a_worker_that_dies_is_replaced_and_answers():
    view = seat_1_with(4).match.view(1)
    with Worker() as worker:
        first = worker.submit(os.getpid).result(PATIENCE)
        wait([worker.submit(os._exit, 1)], PATIENCE)
        move = ComputerPlayer(Level.VETERANO, worker).take_turn(view, 0, Pauses(1, None))
        deadline = time.monotonic() + PATIENCE
        while not move.is_due(still_for=1):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert (move.worker_failed, move.action()) == (False, decide(Level.VETERANO, view, 0))
        assert worker.submit(os.getpid).result(PATIENCE) not in (first, os.getpid())
