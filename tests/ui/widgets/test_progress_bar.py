"""Progress bars."""

import pytest
from pygame import FRect

from game.ui.paint.colours import GOLD


def gold_across(driver, y):
    surface = driver.window.surface
    return sum(surface.get_at((x, y))[:3] == GOLD for x in range(surface.width))


@pytest.mark.parametrize("scale", [1, 2])
def test_it_fills_by_its_share_and_takes_no_focus(bench, scale):
    share = 0
    driver = bench(
        lambda controls: controls.progress_bar(FRect(100, 100, 406, 20), share),
        size=(1280 * scale, 720 * scale),
    )
    for share, filled in ((0, 0), (0.25, 100), (1, 400), (7, 400)):  # noqa: B007
        driver.app.rebuild()
        driver.app.frame()
        assert gold_across(driver, 110 * scale) == filled * scale
    assert (driver.app.controls.items, driver.wait(2, step=0.1)) == ([], 0)
