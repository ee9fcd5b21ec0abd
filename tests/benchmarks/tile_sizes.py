"""How large the tiles on the felt are: python -m tests.benchmarks.tile_sizes [HANDS]"""

import sys
from itertools import pairwise
from random import Random
from statistics import mean, median

from game.ai.levels import decide
from game.engine.dealer import deal_next
from game.engine.match import Match
from game.layout.board import lay_out_board
from game.ui.table.framing import camera_for
from game.ui.table.regions import Regions
from tests.support.games import TABLE_IDS, TABLES


def played_hand(rules, seed, level="veterano"):
    """The position after each turn of a first hand."""
    rng = Random(f"tile sizes {seed}")
    match, _ = deal_next(Match.new(rules), rng)
    positions = []
    while (seat := match.turn) is not None:
        match, _ = match.act(seat, decide(level, match.view(seat), rng.getrandbits(64)))
        positions.append(match.view(None).position)
    return positions


def cameras(positions, *, with_panel=False):
    """The view after each turn at 1280×720, as the table follows the hand."""
    regions, camera, found = Regions((1280, 720), 1, positions[0].rules, with_panel), None, []
    for position in positions:
        bounds = lay_out_board(position.rules, position.board).bounds(over=position.over)
        found.append(camera := camera_for(regions, bounds, camera))
    return found


def figures(hands):
    alone = [cameras(hand) for hand in hands]
    beside_a_panel = [cameras(hand, with_panel=True) for hand in hands]
    seats = hands[0][0].rules.seats
    return {
        "least after the first round": min(hand[:seats][-1].unit for hand in alone),
        "median": median(camera.unit for hand in alone for camera in hand),
        "median with a panel": median(camera.unit for hand in beside_a_panel for camera in hand),
        "median at the end": median(hand[-1].unit for hand in alone),
        "mean at the end": mean(hand[-1].unit for hand in alone),
        "least at the end": min(hand[-1].unit for hand in alone),
        "changes of view a hand": mean(sum(a != b for a, b in pairwise(hand)) for hand in alone),
    }


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 500
    for name, table in zip(TABLE_IDS, TABLES, strict=True):
        found = figures([played_hand(table, seed) for seed in range(count)])
        print(f"{name}:", ", ".join(f"{label} {value:.1f}" for label, value in found.items()))
