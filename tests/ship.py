"""The game as people get it, run from an empty folder, with a hand played in it under Xvfb.

python -m tests.ship app          the program that `run.py app` built
python -m tests.ship pip PYTHON   the wheel, and the last commit through git, each with that Python
"""

import asyncio
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp

from game import __version__
from tests.support.paths import ROOT
from tests.support.real_window import new_screen, play_a_hand

MOST_MEGABYTES = 160


async def rack_behind(link):
    """Fetch the page, and join as it would."""
    page, invitation = link.split("#")
    async with aiohttp.ClientSession(raise_for_status=True) as http:
        assert "main.js" in await (await http.get(page)).text()
        async with http.ws_connect(f"{page}socket") as socket:
            await socket.send_json({"type": "join", "key": "0" * 32, "invitation": invitation})
            return (await socket.receive_json(timeout=60))["rack"]


def seat_a_phone(program, screen, folder):
    command = [program, "play", ROOT / "saves" / "cuban.json", "--phones", "127.0.0.1:0"]
    with subprocess.Popen(command, cwd=folder, env=screen, stdout=subprocess.PIPE) as game:
        try:
            link, *_ = json.loads(game.stdout.readline())["join"].values()
            assert asyncio.run(rack_behind(link))
        finally:
            game.terminate()


def try_out(program, scratch, game, **env):
    def run(*words, status=0):
        bare = {"HOME": str(scratch), "PATH": ""}
        done = subprocess.run(
            [program, *words], cwd=empty, env=bare, capture_output=True, text=True
        )
        assert done.returncode == status, done.stderr
        return done.stdout + done.stderr

    (empty := scratch / "empty").mkdir()
    assert run("--version") == f"doble-nueve {__version__}\n"
    assert "review" in run("--help")
    assert "needs a screen" in run(status=1)
    assert "move" in json.loads(run("hint", ROOT / "saves" / "cuban.json", "--json"))
    with new_screen(scratch / "data") as screen:
        match = play_a_hand([program], game, screen | env, empty)
        seat_a_phone(program, screen | env, empty)
    assert not list(empty.iterdir())
    assert not list(scratch.rglob("doble-nueve.log")), "the worker didn't answer"
    return len(match.hands[0].position.turns)


def app(scratch):
    def contents():
        return {path: path.lstat()[6:9:2] for path in folder.rglob("*") if not path.is_dir()}

    folder = ROOT / "dist" / "doble-nueve"
    before = contents()
    megabytes = sum(size for size, _ in before.values()) / 1e6
    assert megabytes < MOST_MEGABYTES, megabytes
    licences = {path.stem for path in folder.glob("_internal/game/assets/licences/*.txt")}
    assert licences >= {"Python", "pygame-ce", "SDL", "Noto-Sans", "numpy", "aiohttp"}, licences
    # A search path with the pointer's tool and no Python.
    (tools := scratch / "tools").mkdir()
    (tools / "xdotool").symlink_to(shutil.which("xdotool"))
    turns = try_out(folder / "doble-nueve", scratch, "cuban", PATH=str(tools))
    assert contents() == before, "it wrote beside itself"
    print(f"The program is {megabytes:.0f} MB, and played a hand of {turns} turns.")


def pip(scratch, python):
    quiet = ("--quiet", "--disable-pip-version-check")
    subprocess.run(
        [python, "-m", "pip", "wheel", *quiet, "--no-deps", "-w", scratch, ROOT], check=True
    )
    for name, source in (("wheel", next(scratch.glob("*.whl"))), ("git", f"git+{ROOT.as_uri()}")):
        venv = scratch / name / "venv"
        subprocess.run([python, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin" / "pip", "install", *quiet, source], check=True)
        turns = try_out(venv / "bin" / "doble-nueve", scratch / name, "longana")
        print(f"Installed from {name}, it played a hand of {turns} turns.")


if __name__ == "__main__":
    os.environ.pop("PYTHONPATH", None)
    with tempfile.TemporaryDirectory() as temporary:
        {"app": app, "pip": pip}[sys.argv[1]](Path(temporary), *sys.argv[2:])
