"""What a deal was worth."""

from game.ai.luck import win_chances_of_deal
from game.engine.variants.longana import Longana
from tests.support.games import (
    deal_with,
    played,
)


def test_a_rack_that_is_one_string_nearly_always_wins():
    rules = Longana(seats=3)
    deal = deal_with(rules, "9-9 9-8 8-7 7-6 6-5 5-4 4-3 3-2")
    worth = win_chances_of_deal(played(rules, deal, 0)[-1].view(0).position, deal)
    assert 0.9 < worth[0] <= sum(worth) <= 1
