"""run.py, which sets the game up and starts it."""

import os
import signal
import subprocess
import sys
import tomllib

import pytest

import run
from tests.support.paths import ROOT

NO_BUILD = "ERROR: No matching distribution found for numpy==2.4.6"
OFFLINE = "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError'"


@pytest.mark.parametrize(
    ("pip_said", "cause"),
    [
        (NO_BUILD, f"no build for Python {sys.version.split()[0]}"),
        (f"{OFFLINE}\n{NO_BUILD}", "internet connection"),
        ("ERROR: [Errno 28] No space left on device", "reason is above"),
    ],
)
def test_a_failed_install_names_its_cause(pip_said, cause):
    assert cause in run.cause_of_failure(pip_said)


SLOW_TO_STOP = """
import time
try:
    print("started", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    print("figures")
    raise SystemExit(130)
"""


@pytest.mark.skipif(os.name == "nt", reason="Windows can't send Ctrl-C to one program alone")
def test_after_ctrl_c_the_program_is_left_to_finish():
    script = (
        "import run, signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "sys.exit(run.run([sys.executable, '-c', sys.argv[1]]))"
    )
    command = [sys.executable, "-c", script, SLOW_TO_STOP]
    options = {"stdout": subprocess.PIPE, "text": True, "start_new_session": True}
    with subprocess.Popen(command, cwd=ROOT, **options) as program:
        assert program.stdout.readline() == "started\n"
        os.killpg(program.pid, signal.SIGINT)
        assert (program.stdout.read(), program.wait()) == ("figures\n", 130)


@pytest.mark.parametrize("task", ["ship", "wine"])
def test_a_task_imports_only_the_test_tools_that_it_installs(task):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    extras = project["optional-dependencies"]
    script = f"import sys, tests.{task}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert set(loaded) & set(extras["test"]) <= set(extras[task])
