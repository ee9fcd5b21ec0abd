"""The command line, run as a separate program."""

import json
import os
import subprocess
import sys

import pytest

from game import __version__
from tests.support.paths import PROGRAM, ROOT

LINE = json.dumps(json.loads((ROOT / "saves" / "cuban.json").read_text("utf-8"))) + "\n"


def run(*args, stdin="", program=PROGRAM, **env):
    env = {name: value for name, value in (os.environ | env).items() if value is not None}
    env.setdefault("PYTHONIOENCODING", "utf-8")
    options = {"capture_output": True, "encoding": "utf-8", "timeout": 60, "check": False}
    return subprocess.run([*program, *args], input=stdin, cwd=ROOT, env=env, **options)


def test_version():
    assert run("--version").stdout == f"doble-nueve {__version__}\n"


def test_replay_prints_a_score_sheet():
    done = run("replay", "saves/cuban.json")
    assert done.returncode == 0
    assert done.stdout.splitlines()[1:] == [
        "   Hand  Ana and Caridad  Toño and Ramón",
        "      1                -              36  ¡Tranca! Toño has the lightest hand, with 8.",
        "      2               72               -  ¡Tranca! Caridad has the lightest hand, with 27.",  # noqa: E501
        "  Total               72              36",
        "Ana to play: 7-7 on 7, 4-3 on 3, 3-2 on 3",
    ]


def test_replay_speaks_the_system_language_on_any_terminal():
    done = run("replay", "saves/cuban-finished.json", LANGUAGE="es_US", PYTHONIOENCODING="ascii")
    assert done.stdout.endswith("?Ana y Caridad ganan el partido!\n")


def test_a_refused_save_does_not_stop_the_next_and_sets_the_status():
    done = run("replay", "--json", "missing.json", "-", stdin="{\n\n" + LINE, LANGUAGE="es")
    missing, broken, good = map(json.loads, done.stdout.splitlines())
    assert missing["error"].startswith("the file can't be read")
    assert broken["error"].startswith("the JSON is broken")
    assert (good["scores"], good["turn"], done.returncode) == ([72, 36], 0, 1)


def test_an_endless_line_is_one_refused_save():
    done = run("replay", "--json", "-", stdin="x" * 12_000_000 + "\n" + LINE)
    huge, good = map(json.loads, done.stdout.splitlines())
    assert "over 5 MB" in huge["error"]
    assert good["turn"] == 0


@pytest.mark.parametrize(("name", "key"), [("replay", "turn"), ("hint", "seat")])
def test_each_line_is_answered_before_the_next_is_sent(name, key):
    command = [*PROGRAM, name, "--json", "-"]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=ROOT, env=env, text=True, **pipes) as referee:
        for _ in range(2):
            referee.stdin.write(LINE)
            referee.stdin.flush()
            assert json.loads(referee.stdout.readline())[key] == 0


@pytest.mark.parametrize(
    "command",
    ["replay saves/longana.json", "hint saves/longana.json", "arena novato novato --deals 1"],
)
def test_only_the_window_loads_pygame(command):
    timed = [sys.executable, "-X", "importtime", "-m", "game"]
    imports = run(*command.split(), program=timed).stderr
    assert "game.engine.match" in imports
    assert "pygame" not in imports


@pytest.mark.parametrize(
    ("args", "status", "message"),
    [
        (["play", "pyproject.toml"], 1, "pyproject.toml: the JSON is broken"),
        (["missing.json"], 1, "missing.json: the file can't be read"),
        (["play", "saves"], 1, "saves: the file can't be read"),
        (["play", "--size", "big"], 2, '"big" isn\'t a size'),
        (["play", "--size", "99999x720"], 2, "up to 8192 a side"),
    ],
)
def test_bad_arguments_get_a_message(args, status, message):
    done = run(*args)
    assert done.returncode == status
    assert message in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a screen")
def test_with_no_screen_it_says_so(tmp_path):
    nowhere = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "SDL_VIDEODRIVER"))
    done = run(XDG_DATA_HOME=str(tmp_path), **nowhere)
    assert done.returncode == 1
    assert "needs a screen" in done.stderr
