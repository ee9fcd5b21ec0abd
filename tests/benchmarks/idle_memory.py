"""Memory at a table of maestros, against release 07d9512: python -m tests.benchmarks.idle_memory

Each program opens the same game, in which the computer plays until it is the person's turn. The
figures are the resident memory of all its processes, so many seconds after launch. It needs Linux.
"""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from game.engine.variants.cuban import Cuban
from game.storage.formats.save import write_save
from tests.benchmarks.releases import tree_of
from tests.support.games import find, saved, setup_of, write_json
from tests.support.paths import ROOT

SECONDS = (15, 45)


def megabytes(pid):
    status = Path(f"/proc/{pid}/status").read_text()
    own = int(status.partition("VmRSS:")[2].split()[0]) / 1024 if "VmRSS" in status else 0
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return own + sum(megabytes(child) for each in lists for child in each.read_text().split())


def measure(tree, save):
    with tempfile.TemporaryDirectory() as data:
        env = os.environ | {
            "XDG_DATA_HOME": data,
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        command = [sys.executable, "-m", "game", "play", save, "--size", "1280x720"]
        with subprocess.Popen(command, cwd=tree, env=env, stderr=subprocess.DEVNULL) as program:
            started, found = time.monotonic(), []
            for seconds in SECONDS:
                time.sleep(started + seconds - time.monotonic())
                found.append(megabytes(program.pid))
            program.kill()
    return found


if __name__ == "__main__":
    history = find(
        Cuban(), lambda match: match.turn == 1 and len(match.view(0).position.turns) == 1
    )
    game = replace(saved(history), setup=setup_of(Cuban(), level="maestro"), seed="1")
    with tempfile.TemporaryDirectory() as scratch:
        write_json(file := Path(scratch, "game.json"), write_save(game))
        before, now = (measure(tree, file) for tree in (tree_of("07d9512"), ROOT))
    for seconds, old, new in zip(SECONDS, before, now, strict=True):
        print(f"After {seconds} s: 07d9512 {old:.0f} MB, today {new:.0f} MB: {new / old:.2f} times")
