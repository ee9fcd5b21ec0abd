"""Judging's processor time against 07d9512's: python -m tests.benchmarks.judging_time [HANDS]

Seat 0 lays its heaviest tile, and so makes some mistakes. The two releases take turns at each hand.
"""

import json
import subprocess
import sys
from random import Random

from game.ai.levels import decide
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.setup import HUMAN, Seat, Setup
from game.engine.variants import GAMES
from game.storage.formats.save import SavedGame, write_save
from game.text.translator import SPARE_NAMES
from tests.benchmarks.releases import tree_of
from tests.support.paths import ROOT

_TIMED = """
import json, sys, time
import game.ai.consequences, game.ai.maestro.report
from game.storage.formats.save import read_save
from {questions} import judge
from {replay} import Replay
decisions = list(Replay(read_save(json.load(sys.stdin))).hands[0].decisions((0,)))
started = time.process_time()
for decision in decisions:
    judge(decision)
print(time.process_time() - started)
"""


def hand(rules, seed):
    match, _ = deal_next(Match.new(rules), Random(seed))
    while (seat := match.turn) is not None:
        match, _ = match.act(seat, decide("veterano" if seat else "botagorda", match.view(seat), 0))
    setup = Setup(rules, tuple(Seat(name, HUMAN) for name in SPARE_NAMES))
    return json.dumps(write_save(SavedGame(setup, (match,))))


def seconds(save, tree, questions, replay):
    command = [sys.executable, "-c", _TIMED.format(questions=questions, replay=replay)]
    return float(subprocess.check_output(command, input=save, cwd=tree, text=True))


if __name__ == "__main__":
    for game, rules in GAMES.items():
        today = then = 0
        for seed in range(int(sys.argv[1]) if sys.argv[1:] else 8):
            save = hand(rules(), seed)
            today += seconds(save, ROOT, "game.judging.questions", "game.play.replay")
            then += seconds(
                save, tree_of("07d9512"), "game.learn.judging.questions", "game.learn.replay"
            )
        print(f"{game}: {today / then:.2f} of the release's {then:.0f} s", flush=True)
