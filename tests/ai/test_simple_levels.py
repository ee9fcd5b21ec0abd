"""`novato` and `botagorda`."""

from collections import Counter

from game.ai.levels import decide
from game.engine.variants.cuban import Cuban
from tests.support.games import deal_with, played


def choices(level):
    rules = Cuban()
    deal = deal_with(rules, "9-5", "9-4 8-5 5-0 7-7")
    view = played(rules, deal, 0, "9-5")[-1].view(1)
    return Counter(str(decide(level, view, seed)) for seed in range(400))


def test_botagorda_lays_the_heaviest_legal_tile_and_breaks_ties_at_random():
    made = choices("botagorda")
    assert set(made) == {"9-4@0", "8-5@1"}
    assert min(made.values()) > 160


def test_novato_often_keeps_the_heavy_tiles():
    made = choices("novato")
    assert 20 < made["5-0@1"] < made["9-4@0"] / 1.5
