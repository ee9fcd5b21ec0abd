"""Computer seats think in another process, and the game goes on whatever becomes of it."""

import json
import logging
import os
import subprocess
import sys
import threading
import time
from concurrent.futures import wait
from pathlib import Path

import pytest

from game.ai.levels import decide
from game.engine.actions import Pass
from game.engine.variants.cuban import Cuban
from game.play import pace
from game.play.computer_seats import PendingMove
from game.play.session import Session
from game.play.worker import Worker
from game.storage.error_log import LOG_FILE, logging_to
from game.storage.formats.preferences import CHOICES, Preferences
from game.storage.formats.save import SavedGame
from tests.support.games import Desk, find, setup_of

ROOT = Path(__file__).parent.parent
PATIENCE = 60


def seat_1_with(options):
    def wanted(match):
        late = len(match.hands[-1].position.turns) > 12
        return late and match.turn == 1 and options(match.view(1).plays)

    return find(Cuban(), wanted)


def session_of(history, desk):
    return Session(SavedGame(setup_of(Cuban(), level="maestro"), history), desk, lambda _: None)


@pytest.mark.parametrize("prompt", [True, False])
@pytest.mark.parametrize("plays", [0, 1, 4])
@pytest.mark.parametrize("speed", CHOICES["pace"])
def test_the_pause_is_the_same_for_a_pass_a_forced_move_and_a_hard_choice(speed, plays, prompt):
    session = session_of(seat_1_with(lambda found: len(found) == plays), desk := Desk(prompt))
    preferences, pause = Preferences(pace=speed), pace.THINKING[speed]
    pace.keep_going(session, preferences, still_since=0, now=pause - 0.001)
    assert session.to_act == 1
    pace.keep_going(session, preferences, still_since=0, now=pause)
    assert session.to_act != 1
    [time_cap] = [cap for _, _, (_, view, _, cap) in desk.asked if view.seat == 1]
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
    question = PendingMove.put(Desk(prompt=False), "maestro", view, 0, None)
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


class Witness:
    def __reduce__(self):
        return str, (threading.current_thread().name,)


def test_a_question_is_packed_before_the_screen_can_touch_it_again():
    with Worker() as worker:
        assert worker.submit(str, Witness()).result(PATIENCE) == threading.current_thread().name


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("ending", ["quits", "is killed"])
def test_no_process_outlives_the_program_even_in_mid_thought(ending, tmp_path):
    # The script has no `__main__` guard, and must not be run a second time by the worker.
    script = tmp_path / "script.py"
    script.write_text(
        "import os, time\n"
        "from game.play.computer_seats import Thinker\n"
        "with Thinker() as thinker:\n"
        "    worker = thinker.submit(os.getpid).result()\n"
        "    thinker.submit(time.sleep, 600)\n"
        "    family = open(f'/proc/self/task/{os.getpid()}/children').read().split()\n"
        "    print([worker, *map(int, family)], flush=True)\n"
        "    input()\n"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    env = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen([sys.executable, script], env=env, text=True, **pipes) as program:
        children = json.loads(program.stdout.readline())
        assert all(map(running, children))
        if ending == "quits":
            assert program.communicate("\n", PATIENCE) == ("", None)
            assert program.returncode == 0
        else:
            program.kill()
    deadline = time.monotonic() + PATIENCE
    while any(map(running, children)):
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_trouble_is_logged_to_a_file_that_exists_only_then(tmp_path, capsys):
    log = logging.getLogger("game.play")
    with logging_to(tmp_path / "data"):
        assert not (tmp_path / "data").exists()
        log.warning("slow")
        log.error("broken")
    lines = (tmp_path / "data" / LOG_FILE).read_text().splitlines()
    assert [line.split()[-1] for line in lines] == ["slow", "broken"]
    assert capsys.readouterr().err == "broken\n"


def test_a_log_that_cannot_be_written_does_not_stop_the_game(tmp_path, capsys):
    (tmp_path / "data").write_text("in the way")
    with logging_to(tmp_path / "data"):
        logging.getLogger("game.play").error("broken")
    assert capsys.readouterr().err == "broken\n"
