"""Whether Progress places a regular rightly: python -m tests.benchmarks.progress GAME HANDS FILE

The regulars take turns in seat 0 of whole games, a hand each. Every choice there is judged as a
person's would be, and each of the twelve is asked what they would have played. So one judged hand
serves for them all. Hands are added to FILE until it has HANDS, and then samples of 30 are placed.
"""

import json
import sys
from pathlib import Path
from random import Random
from statistics import fmean
from types import SimpleNamespace
from unittest.mock import patch

from game.ai.levels import decide
from game.coach.advice import choices
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.setup import Regular
from game.engine.variants import GAMES
from game.judging.hand_figures import YARDSTICKS, losses
from game.judging.progress.placing import place
from game.judging.questions import judge
from game.play.replay import Decision
from tests.support.games import to_act

LADDER, SAMPLE, SAMPLES = list(Regular), 30, 500


def hands_of_a_game(rules, number, first_step):
    """For each hand: whose it was, and what each regular's move would cost at each choice."""
    rng, match = Random(f"progress {rules.game} {number}"), Match.new(rules)
    company = rng.choices(YARDSTICKS, k=rules.seats)
    while not match.result:
        step, costs = (first_step + len(match.hands)) % len(LADDER), []
        match, _ = deal_next(match, rng)
        while not match.last_result:
            view, seed = match.view(seat := to_act(match)), rng.getrandbits(64)
            if seat == 0 and len(choices(view)) > 1:
                plays = [decide(regular, view, seed) for regular in LADDER]
                action = plays[step]
                costs.append(losses(judge(Decision(0, view, action)), plays)[1:])
            else:
                action = decide(company[seat] if seat else LADDER[step], view, seed)
            match, _ = match.act(seat, action)
        yield {"game": number, "step": step, "costs": costs}


def judged_hands(rules, count, file):
    hands = [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []
    # A reason sways no rating, and isn't needed here.
    with patch("game.judging.questions.follow_both", lambda *_: SimpleNamespace(differences=())):
        while len(hands) < count:
            hands += hands_of_a_game(rules, len({hand["game"] for hand in hands}), len(hands))
            file.write_text("".join(f"{json.dumps(hand)}\n" for hand in hands))
    return hands


def placed(hands, step):
    """The steps that the regular on `step` is given: the likeliest, the lowest and the highest."""
    rows = [[[row[step], *row[: len(YARDSTICKS)]] for row in hand["costs"]] for hand in hands]
    found = place(rows)
    return [LADDER.index(each) for each in found[:3]] if found else None


def is_near(found, step):
    return found is not None and abs(found[0] - step) <= 2


if __name__ == "__main__":
    pool = judged_hands(GAMES[sys.argv[1]](), int(sys.argv[2]), Path(sys.argv[3]))
    draws, near, in_band = Random(0), [], []
    for true, regular in enumerate(LADDER):
        tries = [placed(draws.choices(pool, k=SAMPLE), true) for _ in range(SAMPLES)]
        near.append(fmean(is_near(each, true) for each in tries))
        in_band.append(fmean(bool(each) and each[1] <= true <= each[2] for each in tries))
        lost = fmean(sum(row[true] for row in hand["costs"]) for hand in pool)
        usual = fmean(each[0] + 1 for each in tries if each)
        print(f"{true + 1:2} {regular:9} loses {lost:4.1f}, placed {usual:4.1f}, {near[-1]:4.0%}")
    print(f"{len(pool)} hands. Within two steps: {fmean(near):.0%}; in band: {fmean(in_band):.0%}")
    own = [placed([h for h in pool if h["step"] == true], true) for true in range(len(LADDER))]
    hits = sum(map(is_near, own, range(len(LADDER))))
    print(f"From only the {len(pool) // len(LADDER)} hands that each played: {hits} of 12")
