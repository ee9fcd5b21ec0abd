"""Every command, with a standard stream that is closed, full or has no reader."""

import errno
import io
import json
import os
import subprocess
import sys

import pytest

from game.cli import main
from tests.support.paths import PROGRAM, ROOT, SAVES

COMMANDS = (
    "replay saves/cuban.json",
    "replay --json missing.json",
    "hint --player novato saves/cuban.json",
    "review tests/data/da2c4cb/saves/20261226-085623-31e0b6ed.json",
    "arena novato novato --deals 1 --jobs 1",
    "--version",
    "replay --help",
)
needs_a_shell = pytest.mark.skipif(sys.platform != "linux", reason="needs sh and /dev/full")


def run_in_shell(command):
    line = ["sh", "-c", f'exec "$@" {command}', "sh", *PROGRAM]
    env = os.environ | {"LANGUAGE": "en"}
    return subprocess.run(line, cwd=ROOT, env=env, capture_output=True, text=True, check=False)


@needs_a_shell
@pytest.mark.parametrize("command", COMMANDS)
def test_a_full_output_gets_a_message(command):
    done = run_in_shell(f"{command} >/dev/full")
    assert done.returncode == 1
    assert done.stderr.endswith("The output can't be written (No space left on device).\n")
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_a_pipe_with_no_reader_ends_the_command_quietly(command):
    reading, writing = os.pipe()
    os.close(reading)
    pipes = {"stdout": writing, "stderr": subprocess.PIPE}
    done = subprocess.run([*PROGRAM, *command.split()], cwd=ROOT, check=False, **pipes)
    os.close(writing)
    assert done.returncode == 1
    assert not any(word in done.stderr for word in (b"Error", b"Exception", b"written"))


def test_so_does_a_closed_pipe_as_windows_reports_it(monkeypatch, capsys):
    class ClosedPipe(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", ClosedPipe())
        assert main(["replay", str(SAVES / "cuban.json")]) == 1
    assert capsys.readouterr().err == ""


@needs_a_shell
@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"])
def test_an_input_that_cannot_be_read_is_one_refused_save(redirection):
    done = run_in_shell(f"replay --json - saves/cuban.json {redirection}")
    refused, good = map(json.loads, done.stdout.splitlines())
    assert refused["error"] == "the standard input can't be read (Bad file descriptor)"
    assert (good["turn"], done.returncode, done.stderr) == (0, 1, "")


@needs_a_shell
@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
def test_the_answers_do_not_need_the_error_stream(redirection):
    done = run_in_shell(f"replay missing.json saves/cuban.json {redirection}")
    assert (done.returncode, done.stdout.split(":")[0]) == (1, "saves/cuban.json")
    done = run_in_shell(f"arena novato novato --deals 2 --json {redirection}")
    assert (done.returncode, json.loads(done.stdout)["deals"]) == (0, 2)


@needs_a_shell
def test_with_every_stream_closed_the_status_still_tells():
    assert run_in_shell("replay saves/cuban.json <&- >&- 2>&-").returncode == 0
    assert run_in_shell("replay missing.json <&- >&- 2>&-").returncode == 1
