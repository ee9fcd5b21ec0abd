"""How `maestro` keeps to its pause under load: python -m tests.benchmarks.busy_machine [BUSY]

BUSY other processes calculate without rest meanwhile. A move is late if it takes longer than the
pause that was set before the tiles were looked at.
"""

import subprocess
import sys
import time
from itertools import islice
from statistics import median

from game.ai.levels import warm_up
from game.engine.setup import Level
from game.engine.variants.cuban import Cuban
from game.play.computer_seats import think
from game.play.pace import pauses_for
from game.storage.formats.preferences import Preferences
from tests.benchmarks.positions import choices

POSITIONS = 40


def measure(views):
    """Yields each move's pause, and how long its thinking took."""
    for seed, view in enumerate(views):
        started = time.perf_counter()
        thought = think(Level.MAESTRO, view, seed, pauses_for(Preferences()).computer)
        yield thought.pause, time.perf_counter() - started


if __name__ == "__main__":
    warm_up()
    matches = islice(choices(Cuban(), "veterano", seed=1), POSITIONS)
    positions = [match.view(match.turn) for match in matches]
    count = int(sys.argv[1]) if sys.argv[1:] else 8
    busy = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _ in range(count)]
    try:
        moves = list(measure(positions))
    finally:
        for process in busy:
            process.kill()
            process.wait()
    pauses = [pause for pause, _ in moves]
    late = [took - pause for pause, took in moves if took > pause]
    print(f"pause: median {median(pauses):.2f} s, longest {max(pauses):.2f} s")
    print(f"late: {len(late)} of {len(moves)}, by at most {max(late, default=0):.2f} s")
