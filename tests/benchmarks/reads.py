"""Whether reads are right: python -m tests.benchmarks.reads [POSITIONS] [SEED]

Each position is a turn of seat 0 from the third round on, in a game of its own. Half are in a first
hand, where nothing is known of anybody's style, and half in a second. A "person" is a player whom
the coach is told only that they are one.
"""

import sys
from itertools import count, islice
from random import Random
from statistics import fmean

from game.ai.levels import decide
from game.coach.reads import reads
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.setup import HUMAN, Level, Regular
from game.engine.variants import GAMES

LIGHTEST = "lightest"  # a style that the coach has no model of
# Who plays the other seats, and who the coach is told that they are.
TABLES = (
    (Level.VETERANO, Level.VETERANO),
    (Level.BOTAGORDA, Level.BOTAGORDA),
    (Regular.CUCA, Regular.CUCA),
    (Regular.CHUCHO, HUMAN),
    (Level.NOVATO, HUMAN),
    (LIGHTEST, HUMAN),
)


def move_of(player, view, rng):
    if player == LIGHTEST:
        return min(view.plays, key=lambda play: play.tile.pips, default=view.legal[0])
    return decide(player, view, rng.getrandbits(64))


def positions(rules, others, seed):
    for number in count():
        rng, match, turns = Random(f"reads {seed} {number}"), Match.new(rules), []
        for _ in range(1 + number % 2):
            match, turns = deal_next(match, rng)[0], []
            while (seat := match.turn) is not None:
                view = match.view(seat)
                if seat == 0 and len(view.position.turns) >= 2 * rules.seats:
                    turns.append(match)
                match, _ = match.act(seat, move_of(others if seat else Level.VETERANO, view, rng))
        if turns:
            yield rng.choice(turns)


def measure(rules, others, known_as, how_many, seed):
    with_a_read, claimed, right = 0, [], []
    for match in islice(positions(rules, others, seed), how_many):
        found = reads(match.view(0), (known_as,) * rules.seats)
        with_a_read += bool(found)
        claimed += [max(read.chance, 1 - read.chance) for read in found]
        right += [read.is_true_of(match.hands[-1].racks[read.seat]) for read in found]
    figures = f"{fmean(right):.0%} right, {fmean(claimed):.0%} claimed" if right else ""
    whom = f"{rules.game}, {others}{' as a person' if known_as == HUMAN else ''}"
    print(
        f"{whom}: {with_a_read / how_many:.0%} have one; {len(right)} reads, {figures}", flush=True
    )


if __name__ == "__main__":
    how_many, seed = (*map(int, sys.argv[1:]), *(100, 1)[len(sys.argv) - 1 :])
    for table in TABLES:
        for game in GAMES.values():
            measure(game(target=1000), *table, how_many, seed)
