"""Whether accuracy tells players apart: python -m tests.benchmarks.accuracy days|regulars [COUNT]

`days` has `veterano` and `botagorda`, who lays the heaviest tile, each play so many deals of the
day. `regulars` scores every regular on the same so many choices of each game.
"""

import sys
from datetime import date, timedelta
from functools import lru_cache
from itertools import islice
from statistics import fmean, linear_regression

from game.ai.levels import decide
from game.club.daily_deals import deal_next_of_day, hosts_of
from game.coach.accuracy import accuracy
from game.coach.advice import choices
from game.engine.match import Match
from game.engine.setup import Level, Regular
from game.engine.variants import GAMES
from game.judging.questions import rate_moves
from game.storage.formats.series import DAILY_HANDS, DAILY_RULES
from tests.benchmarks import positions

FIRST_DAY = date(2027, 1, 1)
rated = lru_cache(maxsize=64)(rate_moves)  # the two meet the same choices until they differ


def play_day(day, level):
    """The level's accuracy, and its lead in points."""
    match, players, costs = Match.new(DAILY_RULES), (level, *hosts_of(day)), []
    for hand in range(DAILY_HANDS):
        match, _ = deal_next_of_day(match, day)
        while (seat := match.turn) is not None:
            view = match.view(seat)
            move = decide(players[seat], view, 100 * hand + len(view.position.turns))
            if seat == 0 and len(choices(view)) > 1:
                costs.append(rated(view).of(move).cost)
            match, _ = match.act(seat, move)
    return accuracy("cuban", costs).score, match.scores[0] - match.scores[1]


def days(count=30):
    found = []
    for day in (FIRST_DAY + timedelta(number) for number in range(count)):
        found.append([play_day(day, level) for level in (Level.VETERANO, Level.BOTAGORDA)])
        print(day, *found[-1], flush=True)
    for place, name in enumerate(("accuracy", "result")):
        pairs = [(strong[place], weak[place]) for strong, weak in found]
        means = " against ".join(f"{fmean(each):.0f}" for each in zip(*pairs, strict=True))
        print(f"by {name}, veterano leads on {sum(a > b for a, b in pairs)} of {count}: {means}")


def regulars(count=150):
    for game, rules in GAMES.items():
        views = (match.view(match.turn) for match in positions.choices(rules(), "veterano", 23))
        advice = [rated(view) for view in islice((v for v in views if len(choices(v)) > 1), count)]
        scores = [
            accuracy(game, (each.of(decide(regular, each.view, 1)).cost for each in advice)).score
            for regular in Regular
        ]
        slope, first = linear_regression(range(len(scores)), scores)
        print(
            f"{game}: {scores}, on a line from {first:.0f} to {first + 11 * slope:.0f}", flush=True
        )


if __name__ == "__main__":
    {"days": days, "regulars": regulars}[sys.argv[1]](*map(int, sys.argv[2:]))
