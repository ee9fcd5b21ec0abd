"""The size of the tiles through a hand, and how often the view changes."""

from itertools import pairwise

import pytest

from game.engine.variants.longana import Longana
from tests.benchmarks.tile_sizes import cameras, figures, played_hand
from tests.support.games import TABLE_IDS, TABLES, find, saved


@pytest.mark.parametrize(
    ("rules", "at_the_end"), list(zip(TABLES, (42, 45, 40, 35), strict=True)), ids=TABLE_IDS
)
def test_tiles_are_large_and_the_view_seldom_changes(rules, at_the_end):
    hands = [played_hand(rules, seed, "botagorda") for seed in range(40)]
    found = figures(hands)
    assert found["least after the first round"] >= 56
    assert found["median"] >= 48
    assert found["median with a panel"] >= 38
    assert found["median at the end"] >= at_the_end
    assert found["changes of view a hand"] < 5
    for hand in hands:
        assert all(after.unit <= before.unit for before, after in pairwise(cameras(hand)))


def test_the_view_stays_as_it_is_while_the_rack_is_sorted_or_a_dialog_opens(launch_app):
    history = find(
        Longana(), lambda match: len(match.view(0).position.laid) > 14 and match.view(0).plays
    )
    driver = launch_app(save=saved(history))
    driver.drag_play(driver.plays[0])
    driver.until_needed()
    camera = driver.snapshot.camera
    driver.click("table.sort", "table.menu", "pause.resume")
    assert driver.snapshot.camera == camera
