"""Killing the game at random moments: python -m tests.soak.kills [KILLS]

The victim is the whole program with no screen, playing as fast as it can, so that most kills land
in or near a write. It reports each move as the screen hears of it.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from typing import NamedTuple

from game.engine.variants.longana import Longana
from game.profile.profile import Profile
from game.saves.saved_games import SaveKind
from tests.support.driver import Driver
from tests.support.games import FakeWorker, advance, setup_of
from tests.support.paths import ROOT


class Result(NamedTuple):
    moves: int
    games: int
    in_a_write: int


def progress(game):
    """The game's seed, to know it by, and how far it has got."""
    view = game.hot_seat.view
    return game._session.saved.seed, view.hand_number, len(view.position.turns)


def hand_over_results(disk):
    """As frames would, but each as soon as it is ready."""
    while disk.busy:
        disk.wait(0.0002)
        disk.poll()


def play_for_ever(folder):
    driver = Driver(folder, size=(1024, 640), seed=None, threads=True)
    profile = driver.profile
    while True:
        entry = next(profile.saved_games.games(SaveKind.UNFINISHED), None)
        game = entry.resume() if entry else profile.start(setup_of(Longana(seats=2, target=50)))
        driver.app.navigator.open_game(game)
        hand_over_results(profile.disk)
        game.hot_seat.listen(lambda _, game=game: print(*progress(game), flush=True))
        while not game.hot_seat.view.game_result:
            advance(game.hot_seat)
            profile.prefer("pace", "brisk" if profile.preferences.pace == "normal" else "normal")
            hand_over_results(profile.disk)


def kill_and_resume(folder, kills):
    rng, moves = Random(0), 0
    command = [sys.executable, "-m", "tests.soak.kills", "victim", folder]
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    for _ in range(kills):
        with subprocess.Popen(
            command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True
        ) as victim:
            heard = [victim.stdout.readline()]
            time.sleep(rng.uniform(0.02, 0.25))
            victim.kill()
            heard += victim.stdout
        seed, *last = [line for line in heard if line.endswith("\n")][-1].split()
        moves += len(heard)

        profile = Profile(folder, FakeWorker())
        unfinished, finished = (
            list(profile.saved_games.games(kind))
            for kind in (SaveKind.UNFINISHED, SaveKind.FINISHED)
        )
        on_disk = (progress(entry.resume()) for entry in (*unfinished, *finished))
        assert next(each for each in on_disk if each[0] == seed) >= (seed, *map(int, last))
        counted = sum(totals["longana"].games for _, totals in profile.people.results())
        # A game is counted just before its last autosave. If the kill came between, it ends again.
        assert len(finished) <= counted <= len(finished) + len(unfinished) <= len(finished) + 1
        assert profile.notices.waiting == []
        profile.close()
    return Result(moves, counted, len(list(folder.rglob("*.tmp"))))


if __name__ == "__main__":
    if sys.argv[1:2] == ["victim"]:
        play_for_ever(Path(sys.argv[2]))
    with tempfile.TemporaryDirectory() as scratch:
        print(kill_and_resume(Path(scratch), int((*sys.argv, 200)[1])))
