"""Computer seats think in another process, and the game goes on whatever becomes of it."""

import os
from concurrent.futures import wait

import pytest

from game.ai.levels import decide
from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.play import pace
from game.play.computer_seats import PendingMove
from game.play.session import Session
from game.play.worker import Worker
from game.storage.formats.preferences import CHOICES, Preferences
from game.storage.formats.save import SavedGame
from tests.support.games import FakeWorker, find, setup_of

PATIENCE = 60


def seat_1_with(options):
    def wanted(match):
        late = len(match.hands[-1].position.turns) > 12
        return late and match.turn == 1 and options(match.view(1).plays)

    return find(Cuban(), wanted)


def session_of(history, worker):
    return Session(SavedGame(setup_of(Cuban(), level="maestro"), history), worker, lambda _: None)


@pytest.mark.parametrize("prompt", [True, False])
@pytest.mark.parametrize("plays", [0, 1, 4])
@pytest.mark.parametrize("speed", CHOICES["pace"])
def test_the_pause_is_the_same_for_a_pass_a_forced_move_and_a_hard_choice(speed, plays, prompt):
    session = session_of(
        seat_1_with(lambda found: len(found) == plays), worker := FakeWorker(prompt)
    )
    preferences, pause = Preferences(pace=speed), pace.THINKING[speed]
    pace.keep_going(session, preferences, still_since=0, now=pause - 0.001)
    assert session.to_act == 1
    pace.keep_going(session, preferences, still_since=0, now=pause)
    assert session.to_act != 1
    [time_cap] = [cap for _, _, (_, view, _, cap) in worker.asked if view.seat == 1]
    assert 0 < time_cap < pause


@pytest.mark.parametrize(
    ("failure", "logged"),
    [
        (lambda future: future.set_exception(MemoryError()), "failed with MemoryError()"),
        (lambda future: future.set_result(Pass()), "gave no legal move"),
        (lambda future: None, "had no answer in time"),
    ],
)
def test_veterano_plays_for_a_maestro_that_fails(failure, logged, caplog):
    view = seat_1_with(lambda found: len(found) > 3)[-1].view(1)
    question = PendingMove.put(FakeWorker(prompt=False), "maestro", view, 0, None)
    failure(question.future)
    assert question.answer() == decide("veterano", view, 0)
    assert f"seat 1 {logged}; veterano plays this move" in caplog.text


def test_a_worker_that_dies_is_stood_in_for_and_then_replaced(caplog):
    view = seat_1_with(lambda found: len(found) > 3)[-1].view(1)
    with Worker() as worker:
        first = worker.submit(os.getpid).result(PATIENCE)
        assert first != os.getpid()
        wait([worker.submit(os._exit, 1)], PATIENCE)
        assert PendingMove.put(worker, "maestro", view, 0, None).answer() == decide(
            "veterano", view, 0
        )
        assert "BrokenProcessPool" in caplog.text
        assert worker.submit(os.getpid).result(PATIENCE) not in (first, os.getpid())
