"""What a deal was worth."""

import pytest

from game.ai.luck import worth_of_deal
from game.engine.variants.longana import Longana
from tests.support.games import (
    deal_with,
    played,
)


def test_a_rack_that_is_one_string_nearly_always_wins():
    rules = Longana(seats=3)
    deal = deal_with(rules, "9-9 9-8 8-7 7-6 6-5 5-4 4-3 3-2")
    worth = worth_of_deal(played(rules, deal, 0)[-1].view(0).position, deal)
    chances, points = zip(*worth, strict=True)
    assert 0.9 < chances[0] <= sum(chances) <= 1
    assert points[0] > 20
    assert sum(points) == pytest.approx(0, abs=1e-6)
