"""The worker process."""

import json
import os
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from game.play.jobs import Job
from game.play.worker import CoachWorker, Worker
from tests.support.paths import ROOT

PATIENCE = 60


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
        "from game.play.worker import Worker\n"
        "with Worker() as pool:\n"
        "    worker = pool.submit(os.getpid).result()\n"
        "    pool.submit(time.sleep, 600)\n"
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


def test_a_job_that_is_stopped_leaves_a_new_process_for_the_next():
    with CoachWorker() as coach:
        first, job = coach.submit(os.getpid).result(PATIENCE), Job(coach, time.sleep, 10 * PATIENCE)
        while not job._future.running():
            time.sleep(0.01)
        job.stop()
        assert coach.submit(os.getpid).result(PATIENCE) != first
