"""Computer seats think in another process, and the game goes on whatever becomes of it."""

import os
from concurrent.futures import wait

import pytest

from game.ai.levels import decide
from game.engine.actions import Pass
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.play.computer_seats import ComputerPlayer
from game.play.pace import pauses_for
from game.play.seat_player import Pauses
from game.play.worker import Worker
from game.storage.formats.preferences import CHOICES, Preferences
from game.storage.formats.save import SavedGame
from tests.support.games import FakeWorker, find, hot_seat_of, setup_of

PATIENCE = 60


def seat_1_with(options):
    def wanted(match):
        late = len(match.hands[-1].position.turns) > 12
        return late and match.turn == 1 and options(match.view(1).plays)

    return find(Cuban(), wanted)


def move_of_maestro(worker, view):
    return ComputerPlayer(Level.MAESTRO, worker).take_turn(view, 0, Pauses(1, None))


@pytest.mark.parametrize("prompt", [True, False])
@pytest.mark.parametrize("plays", [0, 1, 4])
@pytest.mark.parametrize("speed", CHOICES["pace"])
def test_the_pause_is_the_same_for_a_pass_a_forced_move_and_a_hard_choice(speed, plays, prompt):
    history = seat_1_with(lambda found: len(found) == plays)
    game = SavedGame(setup_of(Cuban(), level=Level.MAESTRO), history)
    hot_seat = hot_seat_of(game, worker := FakeWorker(prompt))
    preferences = Preferences(pace=speed)
    pause = pauses_for(preferences).computer
    hot_seat.update(preferences, still_for=pause - 0.001)
    assert hot_seat.to_act == 1
    hot_seat.update(preferences, still_for=pause)
    assert hot_seat.to_act != 1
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
    move = move_of_maestro(FakeWorker(prompt=False), view)
    failure(move.future)
    assert move.action() == decide(Level.VETERANO, view, 0)
    assert f"seat 1 {logged}; veterano plays this move" in caplog.text


def test_a_worker_that_dies_is_stood_in_for_and_then_replaced(caplog):
    view = seat_1_with(lambda found: len(found) > 3)[-1].view(1)
    with Worker() as worker:
        first = worker.submit(os.getpid).result(PATIENCE)
        assert first != os.getpid()
        wait([worker.submit(os._exit, 1)], PATIENCE)
        assert move_of_maestro(worker, view).action() == decide(Level.VETERANO, view, 0)
        assert "BrokenProcessPool" in caplog.text
        assert worker.submit(os.getpid).result(PATIENCE) not in (first, os.getpid())
