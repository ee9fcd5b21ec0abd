"""Whether what the course teaches wins: python -m tests.benchmarks.course [POSITIONS]

For each lesson it finds fresh turns where the lesson's fact tells one move from another, and has
the search say what following it gains. The two tiles are within 3 pips, so that weight isn't the
cause.
"""

import sys
from itertools import islice, permutations
from random import Random
from statistics import fmean, stdev

from game.ai.levels import decide
from game.coach.advice import choices
from game.coach.facts import facts_for
from game.coach.reads import reads
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.engine.setup import Level
from game.engine.variants import GAMES
from game.puzzles.mining.miner import SHORT_SEARCH, search_moves

TAUGHT = {
    "cuban/salida": "leads_double leads_long",
    "cuban/repeating": "long_suit",
    "cuban/squaring": "squares squares_salida",
    "cuban/reading": "read_keeps_up",
    "cuban/second": "seconds",
    "longana/spares": "spare",
    "longana/reading": "read_stranded read_spoils",
    "longana/timing": "keeps_double",
}


def views(rules):
    """The turns of each of endless hands, in a random order."""
    for seed in range(10**6):
        rng = Random(f"course {seed}")
        match, found = deal_next(Match.new(rules), rng)[0], []
        while (seat := match.turn) is not None:
            found.append(match.view(seat))
            match, _ = match.act(seat, decide(Level.VETERANO, found[-1], 0))
        yield rng.sample(found, len(found))


def is_taught(fact, kinds):
    """The lesson on squaring asks for two more of the number in the hand."""
    return fact.kind in kinds and not (fact.kind.startswith("squares") and fact.blanks["count"] < 2)


def cases(game, kinds):
    # Reading a zone is taught between two players, as the choice of a number to leave in it.
    in_one_zone = "read_stranded" in kinds
    for hand in views(GAMES[game](seats=2 if in_one_zone else 4)):
        for view in (each for each in hand if len(choices(each)) > 1):
            pairs = [
                (play, rival)
                for play, rival in permutations(choices(view), 2)
                if abs(play.tile.pips - rival.tile.pips) <= 3
                and (not in_one_zone or play.arm == rival.arm != view.seat)
            ]
            needs_reads = pairs and kinds[0].startswith("read")
            known = reads(view, (Level.VETERANO,) * view.rules.seats) if needs_reads else ()
            pairs = [
                p for p in pairs if any(is_taught(f, kinds) for f in facts_for(view, *p, known))
            ]
            if pairs:
                yield view, *Random(len(pairs)).choice(pairs)
                break


if __name__ == "__main__":
    for lesson, kinds in TAUGHT.items():
        gains, found = [], cases(lesson.partition("/")[0], kinds.split())
        for view, play, rival in islice(found, int(sys.argv[1]) if sys.argv[1:] else 60):
            cost = {each.play: each.cost for each in search_moves(view, 0, SHORT_SEARCH)}
            gains.append(cost[rival] - cost[play])
        margin, share = 1.96 * stdev(gains) / len(gains) ** 0.5, fmean(each > 0 for each in gains)
        print(f"{lesson}: {fmean(gains):+.1f} ± {margin:.1f}, better in {share:.0%}", flush=True)
