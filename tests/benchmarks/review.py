"""Whether the review can be trusted: python -m tests.benchmarks.review [cuban|longana]

A longer search with a seed of its own says what each move really costs. A blunder is a move that it
puts 8 points or more behind, and a sound move one within a point of its best.
"""

import sys
import time
from itertools import islice
from random import Random
from statistics import median

from game.ai.levels import decide
from game.coach.advice import REVIEW_EFFORT, advise, choices
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.variants import GAMES
from game.judging.questions import judge
from game.play.replay import HandReplay
from tests.benchmarks import positions

POSITIONS, HANDS, LONGER = 100, 12, 12


def verdicts(rules):
    """For each move of each position: its real cost, and what each of two seeds makes of it."""
    views = (match.view(match.turn) for match in positions.choices(rules, "veterano", seed=2))
    for view in islice((view for view in views if len(choices(view)) > 1), POSITIONS):
        real, *reviews = advise(view, 99, LONGER), *(advise(view, s, REVIEW_EFFORT) for s in (0, 1))
        for play in choices(view):
            yield real.of(play).cost, *(review.of(play) for review in reviews)


def seconds_for_a_seat(rules, seed):
    states = [deal_next(Match.new(rules), Random(seed))[0]]
    while (seat := states[-1].turn) is not None:
        states.append(states[-1].act(seat, decide("veterano", states[-1].view(seat), 0))[0])
    started = time.process_time()
    for decision in HandReplay(states).decisions((0,)):
        judge(decision)
    return time.process_time() - started


if __name__ == "__main__":
    table = GAMES[sys.argv[1] if len(sys.argv) > 1 else "cuban"]()
    moves = list(verdicts(table))
    blunders = [seen.is_worse for cost, seen, _ in moves if cost >= 8]
    sound = [seen.is_worse for cost, seen, _ in moves if cost <= 1]
    print(f"blunders flagged: {sum(blunders)} of {len(blunders)}")
    print(f"sound moves flagged: {sum(sound)} of {len(sound)}")
    split = [(one, other) for _, one, other in moves if one.is_worse != other.is_worse]
    opposed = sum(not (one.cost and other.cost) for one, other in split)
    print(f"two seeds differ on {len(split)} of {len(moves)}; one liked the move best in {opposed}")
    times = [seconds_for_a_seat(table, seed) for seed in range(HANDS)]
    print(f"one seat's hand: median {median(times):.1f} s, longest {max(times):.1f} s")
